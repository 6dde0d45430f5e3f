"""Has GDAL and PROJ write the same hills in many forms, for `gdal.rs` to read back.

Run it in this folder, after `pip install rasterio pyproj`.
"""

import os

import numpy as np
import rasterio
import rasterio.shutil
from pyproj import CRS, Geod, Transformer
from rasterio.transform import Affine

os.environ["GDAL_PAM_ENABLED"] = "NO"
US_FOOT = 1200 / 3937
ALPS, DENVER = (46.6, 10.9), (39.7, -105.2)
index = open("index.tsv", "w")


def hills(latitude, longitude, centre):
    """Metres high. `hills` in main.rs is the same surface."""
    north, east = centre
    length = lambda *ends: Geod(ellps="WGS84").inv(*ends)[2] * 500
    x = ((longitude - east + 180) % 360 - 180) * length(east - 1e-3, north, east + 1e-3, north)
    y = (latitude - north) * length(east, north - 1e-3, east, north + 1e-3)
    return 1000 + 0.2 * x + 0.1 * y + 30 * np.sin(x / 300) * np.cos(y / 400)


def write(name, crs="EPSG:32632", centre=ALPS, cell=30, size=(36, 28), dtype="int16", turn=0,
          south_up=False, east_of=0, unit=1, scale=1, offset=0, void=None, hole=np.s_[3:5, 4:7],
          bands=1, tags=None, band_unit=None, overviews=None, driver="GTiff", **options):
    crs = CRS(crs)
    to_map = Transformer.from_crs("EPSG:4326", crs.to_2d(), always_xy=True)
    x, y = to_map.transform(centre[1], centre[0])
    width, height = size
    across, down = np.broadcast_to(cell, 2)
    if driver == "USGSDEM":
        x, y = (round(x / across) + 0.5) * across, (round(y / down) + 0.5) * down
    cells = (Affine.translation(x + east_of, y) * Affine.rotation(turn)
             * Affine.scale(across, down if south_up else -down)
             * Affine.translation(-width / 2, -height / 2))
    samples = cells * np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    longitude, latitude = to_map.transform(*samples, direction="INVERSE")
    values = (hills(latitude, longitude, centre) / unit - offset) / scale
    values = (values if "float" in dtype else values.round()).astype(dtype)
    voids = 0
    if void is not None:
        values[hole], voids = void, values[hole].size
        options.setdefault("nodata", void)
    with rasterio.open(name, "w", driver, width, height, bands, crs.to_wkt(), cells, dtype,
                       **options) as file:
        file.update_tags(**tags or {})
        if (scale, offset) != (1, 0):
            file.scales, file.offsets = [scale], [offset]
        if band_unit:
            file.units = [band_unit]
        file.write(np.stack([values] + [np.full_like(values, 7)] * (bands - 1)))
        if overviews:
            file.build_overviews(overviews)
    print(name, *centre, width, height, voids, sep="\t", file=index)


TILES = dict(tiled=True, blockxsize=16, blockysize=16)
SECONDS = dict(crs="EPSG:4326", cell=1 / 3600)

write("big.tif", bigtiff="yes", compress="deflate", **TILES)
write("big-endian.tif", endianness="big", compress="lzw", predictor=2)
write("big-endian-float.tif", dtype="float32", endianness="big", compress="deflate", predictor=3)
write("packbits.tif", compress="packbits", blockysize=5)
write("zstd.tif", dtype="float32", compress="zstd", predictor=3, **TILES)
write("lerc.tif", dtype="float32", compress="lerc_deflate", max_z_error=0.01, void=np.nan)
write("doubles.tif", dtype="float64", compress="lzw", void=-1.7976931348623157e308)
write("twelve-bits.tif", dtype="uint16", nbits=12)
write("bands-by-pixel.tif", bands=3, interleave="pixel", compress="deflate", predictor=2)
write("bands-by-plane.tif", bands=2, interleave="band", compress="lzw", **TILES)
write("overviews.tif", overviews=[2, 4], compress="deflate", **TILES)
write("sparse.tif", void=-32768, hole=np.s_[:16, 16:32], sparse_ok=True, **TILES)
write("world-file.tif", **SECONDS, profile="baseline", tfw=True)

write("void-zero.tif", dtype="uint16", void=0)
write("void-rounded.tif", dtype="float32", void=-3.4028235e38, nodata=-3.4e38, compress="lzw")
write("void-fraction.tif", dtype="float32", void=-999.9, compress="deflate")
write("void-undeclared.tif", void=-9999, nodata=None)
write("void-infinite.tif", dtype="float32", void=-np.inf, compress="deflate")
write("scaled.tif", dtype="uint16", scale=0.1, offset=500)
write("centimetres.tif", dtype="int32", unit=0.01, band_unit="cm", compress="deflate")
write("band-in-feet.tif", unit=0.3048, band_unit="ft")

write("point.tif", **SECONDS, tags={"AREA_OR_POINT": "Point"})
write("rotated.tif", turn=25)
write("rotated-point.tif", turn=-100, tags={"AREA_OR_POINT": "Point"})
write("south-up.tif", **SECONDS, south_up=True)
write("east-of-180.tif", **SECONDS, centre=DENVER, east_of=360)
write("date-line.tif", "EPSG:32760", (-16.8, 179.999))
write("tokyo-datum.tif", "EPSG:4301", (35.4, 138.7), cell=1 / 3600)
write("nad83.tif", "EPSG:4269", DENVER, cell=1 / 3600)
write("state-plane.tif", "EPSG:2232+6360", DENVER, cell=100, unit=US_FOOT)
write("state-plane-bare.tif", "EPSG:2232", DENVER, cell=100, unit=US_FOOT)
write("state-plane-metres-up.tif", "EPSG:2232+5703", DENVER, cell=100)
write("web-mercator.tif", "EPSG:3857", (61.6, 8.3), cell=60)
write("arctic.tif", "EPSG:3413", (78.2, 15.6))
write("antarctic.tif", "EPSG:3031", (-77.5, 167.2))
write("europe.tif", "EPSG:3035", (42.7, 0.0))
write("albers.tif", "EPSG:5070", DENVER)
write("britain.tif", "EPSG:27700", (56.8, -5.0))
write("switzerland.tif", "EPSG:2056", (46.0, 7.7))
write("france.tif", "EPSG:2154", (45.8, 6.9))
write("madrid-meridian.tif", "EPSG:2062", (40.8, -4.0))
write("germany.tif", "EPSG:31468", (47.4, 11.0))
write("netherlands.tif", "EPSG:28992", (50.8, 6.0))
write("czechia.tif", "EPSG:5514", (50.7, 15.7))
write("new-zealand.tif", "EPSG:2193", (-43.6, 170.1))
write("own-mercator.tif", "+proj=tmerc +lon_0=9.5 +lat_0=40 +k=0.9999 +x_0=7000 +datum=WGS84")
write("own-conic.tif", "+proj=lcc +lat_1=38 +lat_2=41 +lat_0=37 +lon_0=-104 +x_0=9e5 +y_0=3e5"
      " +datum=NAD83 +units=us-ft", DENVER, cell=100, unit=US_FOOT)
write("own-tangent-conic.tif", "+proj=lcc +lat_1=46 +lat_0=46 +lon_0=9 +k_0=0.999 +datum=WGS84")
write("own-albers.tif", "+proj=aea +lat_1=43 +lat_2=49 +lat_0=30 +lon_0=5 +ellps=GRS80")
write("own-azimuthal.tif", "+proj=laea +lat_0=45 +lon_0=12 +R=6371000")
write("own-polar.tif", "+proj=stere +lat_0=90 +lat_ts=75 +lon_0=-20 +datum=WGS84", (78.2, 15.6))
write("own-oblique.tif", "+proj=omerc +lat_0=46 +lonc=10 +alpha=40 +gamma=30 +datum=WGS84")
write("own-datum.tif", "+proj=tmerc +lon_0=10 +ellps=bessel +towgs84=598,74,418")
write("esri-text.tif", "ESRI:102003", DENVER, geotiff_keys_flavor="esri_pe")

write("britain.asc", "EPSG:27700", (56.8, -5.0), driver="AAIGrid", void=-9999)
write("switzerland.asc", "EPSG:2056", (46.0, 7.7), driver="AAIGrid")
write("state-plane.asc", "EPSG:2232+6360", DENVER, cell=100, unit=US_FOOT, driver="AAIGrid")
write("albers.asc", "EPSG:5070", DENVER, driver="AAIGrid")
write("germany.asc", "EPSG:31468", (47.4, 11.0), driver="AAIGrid")
write("web-mercator.asc", "EPSG:3857", (61.6, 8.3), cell=60, driver="AAIGrid")
write("arctic.asc", "EPSG:3413", (78.2, 15.6), driver="AAIGrid")
write("oblong.asc", "EPSG:4326", cell=(2 / 3600, 1 / 3600), driver="AAIGrid", dtype="float32",
      void=np.nan, decimal_precision=1)
write("degrees.dem", **SECONDS, centre=DENVER, size=(8, 180), driver="USGSDEM", void=-32767)
write("utm.dem", "EPSG:26913", DENVER, size=(12, 20), driver="USGSDEM", zresolution=0.1, unit=0.1)

# These are not the hills, and have tests of their own.
for name, values, options in [
    ("photo.tif", np.full((3, 4, 4), 90, "uint8"), dict(photometric="rgb")),
    ("heightmap.tif", np.array([[[0, 13107], [32767, 65535]]], "uint16"), {}),
    ("pole.tif", np.full((1, 10, 10), 2835, "int16"),
     dict(crs="EPSG:3031", transform=Affine(100, 0, -500, 0, -100, 500))),
]:
    with rasterio.open(name, "w", "GTiff", *values.shape[::-1], dtype=values.dtype, **options) as file:
        file.write(values)

//! What lies flat on a patch: fields, rivers, roads and runways.
//!
//! None of it switches off. Toward the end of its range each piece narrows to its middle line.

use duskwing_math::{DVec2, Vec2, dvec2, lerp, smoothstep};
use duskwing_raster::{DrawList, MaterialId, Texture, Vertex};
use duskwing_world::{Crop, Field, Pavement, Terrain};

use super::lattice::{Lattice, Pin};
use super::level::Square;
use super::patch::Patch;
use super::plot::Plot;
use super::water;
use crate::paints::Paints;
use crate::stage::Stage;
use crate::textures::{ROAD_TEXELS_PER_METRE, TEXELS_PER_METRE};

/// Fields have faded into the meadow by this many metres.
pub(super) const FIELDS_WITHIN: f32 = 7_500.0;
/// How far a curve or the ground may be cut short for each metre that it is from the eye: about half a pixel.
const TOLERANCE: f32 = 0.000_45;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Surface {
    Lawn,
    Pasture,
    GreenRows,
    EarthRows,
    Gravel,
    Water,
    Shadow,
    Tarmac,
    Road,
    Yellow,
}

/// How a covering looks.
#[derive(Clone, Copy)]
struct Look {
    surface: Surface,
    /// The shade out of the sun, and what full sun adds.
    shadowed: f32,
    sunlit: f32,
    grain: f32,
    /// The distance in metres at which nothing is left of it.
    range: f32,
}

impl Look {
    fn of_field(field: &Field) -> Self {
        let (surface, [darkest, palest], sunlit, grain) = match field.crop {
            Crop::Pasture => (Surface::Pasture, [9.0, 17.0], 13.0, 0.9),
            Crop::Rows => (Surface::GreenRows, [7.0, 18.0], 13.0, 1.0),
            Crop::Grain => (Surface::EarthRows, [2.6, 3.6], 3.8, 0.36),
            Crop::Ploughed => (Surface::EarthRows, [1.6, 2.4], 3.0, 0.4),
        };
        Self {
            surface,
            shadowed: lerp(darkest, palest, field.tone),
            sunlit,
            grain,
            range: FIELDS_WITHIN,
        }
    }

    fn of_pavement(pavement: Pavement) -> Self {
        let (surface, shadowed, sunlit, grain, range) = match pavement {
            Pavement::Lawn => (Surface::Lawn, 12.0, 13.0, 0.6, 7_500.0),
            Pavement::Yard => (Surface::Tarmac, 3.4, 3.0, 0.35, 26_000.0),
            Pavement::Verge => (Surface::Gravel, 2.4, 3.4, 0.4, 1_400.0),
            Pavement::Bank => (Surface::Gravel, 2.8, 4.0, 0.4, 3_400.0),
            Pavement::Water => (Surface::Water, 0.0, 0.0, 0.0, 26_000.0),
            // From close by it is the bridge's shadow, and from afar it stands in for the bridge.
            Pavement::Bridged => (Surface::Shadow, 0.0, 0.0, 0.0, 14_500.0),
            Pavement::Street => (Surface::Tarmac, 2.4, 2.2, 0.12, 7_500.0),
            Pavement::Road => (Surface::Road, 2.2, 2.0, 1.5, 14_500.0),
            Pavement::Concrete => (Surface::Tarmac, 3.8, 2.9, 0.18, 26_000.0),
            Pavement::Runway => (Surface::Tarmac, 2.0, 1.8, 0.18, 26_000.0),
            Pavement::WhitePaint => (Surface::Tarmac, 7.6, 2.6, 0.15, 3_400.0),
            Pavement::YellowPaint => (Surface::Yellow, 0.8, 1.2, 0.0, 1_000.0),
        };
        Self { surface, shadowed, sunlit, grain, range }
    }
}

impl Surface {
    fn material(self, paints: &Paints) -> MaterialId {
        match self {
            Self::Lawn => paints.lawn,
            Self::Pasture => paints.pasture,
            Self::GreenRows => paints.green_rows,
            Self::EarthRows => paints.earth_rows,
            Self::Gravel => paints.gravel,
            Self::Water => paints.river,
            Self::Shadow => paints.bridge_shadow,
            Self::Tarmac => paints.tarmac,
            Self::Road => paints.road,
            Self::Yellow => paints.yellow_paint,
        }
    }
}

struct Corner {
    pin: Pin,
    uv: Vec2,
    /// To the middle line of its piece.
    inward: Vec2,
    look: Look,
    /// From 0 to 1 as a river opens into a lake, and starts to mirror the hills as that does.
    stillness: f32,
}

/// Coverings of one surface, which are drawn as one batch.
struct Sheet {
    surface: Surface,
    corners: Vec<Corner>,
    triangles: Vec<[u16; 3]>,
}

/// The coverings of one patch, from the bottom up.
#[derive(Default)]
pub(super) struct Coverings(Vec<Sheet>);

impl Coverings {
    pub(super) fn new(terrain: &Terrain, patch: &Patch, fields: &[Field]) -> Self {
        let square = patch.square;
        let nearest = square.splits_within();
        let mut pieces: Vec<_> =
            fields.iter().map(|field| (Look::of_field(field), field.corners)).collect();
        pieces.sort_by_key(|(look, _)| look.surface);
        if nearest < Look::of_pavement(Pavement::Water).range {
            let pavings = terrain.pavings_in(square.area(), nearest * TOLERANCE);
            pieces.extend(
                pavings.iter().map(|paving| (Look::of_pavement(paving.kind), paving.corners)),
            );
        }

        let mut coverings = Self::default();
        for (look, outline) in pieces.into_iter().filter(|(look, _)| look.range > nearest) {
            coverings.lay(
                terrain,
                square,
                look,
                outline,
                Plot::new(patch, outline, nearest * TOLERANCE),
            );
        }
        coverings
    }

    fn lay(
        &mut self,
        terrain: &Terrain,
        square: Square,
        look: Look,
        outline: [DVec2; 4],
        plot: Plot,
    ) {
        let Plot { corners, triangles } = plot;
        let has_room = |sheet: &Sheet| u16::try_from(sheet.corners.len() + corners.len()).is_ok();
        let mut sheet = (self.0.pop_if(|sheet| sheet.surface == look.surface && has_room(sheet)))
            .unwrap_or(Sheet { surface: look.surface, corners: Vec::new(), triangles: Vec::new() });
        let first = sheet.corners.len() as u16;
        sheet
            .triangles
            .extend(triangles.iter().map(|corners| corners.map(|corner| first + corner)));

        let (start, end) = (outline[0].midpoint(outline[3]), outline[1].midpoint(outline[2]));
        let forward = (end - start).normalize_or(DVec2::X);
        sheet.corners.extend(corners.into_iter().map(|point| {
            let place = dvec2(forward.dot(point - start), forward.perp_dot(point - start));
            let uv = match look.surface {
                Surface::Water => square.texel(point) * water::RIPPLES,
                Surface::Road => road_texel(place, start.distance(end)),
                Surface::GreenRows | Surface::EarthRows => (place * TEXELS_PER_METRE).as_vec2(),
                _ => square.texel(point),
            };
            Corner {
                pin: Pin::new(square, point),
                uv,
                inward: (forward.perp() * -place.y).as_vec2(),
                look,
                stillness: if look.surface == Surface::Water {
                    terrain.nearness_to_lake(point)
                } else {
                    0.0
                },
            }
        }));
        self.0.push(sheet);
    }

    pub(super) fn draw(&self, stage: &Stage, lattice: &Lattice, list: &mut DrawList) {
        for Sheet { surface, corners, triangles } in &self.0 {
            let vertices = corners.iter().map(|Corner { pin, uv, inward, look, stillness }| {
                let (position, light, haze) =
                    (lattice.locate(pin), pin.sample(&lattice.light), pin.sample(&lattice.haze));
                let shade = look.shadowed + look.sunlit * light.min(1.05);
                let (shade, grain) = match surface {
                    Surface::Water => {
                        let hills = if *stillness > 0.0 {
                            water::mirrored_hills(stage, position)
                        } else {
                            0.0
                        };
                        water::fresh(stage, position, light, haze, hills * stillness)
                    }
                    // Dark grey has no hazed copies, and would be lost among the greens.
                    Surface::Road | Surface::Tarmac => {
                        (shade.max((haze * 1.7).min(6.4)), look.grain)
                    }
                    Surface::Shadow => (haze.min(6.4), 0.0),
                    _ => (shade, look.grain),
                };
                let narrowing =
                    smoothstep(look.range * 0.7, look.range, stage.remoteness(position));
                let coverage =
                    if *surface == Surface::Shadow { (0.5 + haze * 0.2).min(1.0) } else { 1.0 };
                Vertex {
                    uv: *uv,
                    haze,
                    coverage,
                    grain,
                    ..Vertex::new(position + (*inward * narrowing).extend(0.0), shade)
                }
            });
            list.triangles(surface.material(stage.paints), vertices, triangles);
        }
    }
}

/// A piece of road has a whole number of dashes, so that they run on into the next.
fn road_texel(place: DVec2, length: f64) -> Vec2 {
    const DASH: f64 = Texture::SIDE as f64 / 2.0;

    let dashes = (length * ROAD_TEXELS_PER_METRE / DASH).round();
    dvec2(place.x / length * dashes * DASH, place.y * ROAD_TEXELS_PER_METRE).as_vec2()
}

//! The authored sky among some dropped files.

use std::io::Read;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use duskwing_dereth::{Choices, Dat, DaySky, Library, Role};
use duskwing_game::{Bindings, Gaze, LayerViewer};
use duskwing_math::{Angle, Attitude};
use duskwing_raster::{Panorama, Size, VectorLevel, channels};
use duskwing_sky::authored::AuthoredSky;
use duskwing_view::{Framing, LayerView, Showing};
use duskwing_warcraft::{Archive, Model, ModelSky, Script, Search};

use crate::dropped::Dropped;

const PANORAMA: [u32; 2] = [2_048, 1_024];
const LARGEST_MODEL: u64 = 64 << 20;

pub(crate) struct DroppedSky {
    pub viewer: LayerViewer,
    files: Dropped,
    /// Which of the files' skies it is, and how many they have.
    number: usize,
    count: usize,
    missing: Vec<String>,
}

struct Found {
    sky: Arc<dyn AuthoredSky>,
    count: usize,
    missing: Vec<String>,
}

impl DroppedSky {
    /// The first, if the files are of a kind that has any.
    pub(crate) fn open(files: &Dropped) -> Result<Option<Self>> {
        let Some(Found { sky, count, missing }) = find(files, 0)? else { return Ok(None) };
        let attitude = Attitude { pitch: Angle::from_degrees(15.0), ..Attitude::default() };
        let gaze = Gaze { seconds: 0.0, attitude, field_of_view: Framing::USUAL_FIELD_OF_VIEW };
        let viewer = LayerViewer::new(
            LayerView::new(Showing::new(sky), VectorLevel::default()),
            gaze,
            Bindings::built_in(),
        );
        Ok(Some(Self { viewer, files: files.clone(), number: 0, count, missing }))
    }

    pub(crate) fn remarks(&self) -> String {
        if self.missing.is_empty() {
            String::new()
        } else {
            format!("Drop these with it too: {}", self.missing.join(", "))
        }
    }

    pub(crate) fn show_the_next(&mut self) {
        self.number = (self.number + 1) % self.count.max(1);
        match find(&self.files, self.number) {
            Ok(Some(Found { sky, missing, .. })) => {
                self.viewer
                    .replace(sky, missing.iter().map(|name| format!("missing {name}")).collect());
                self.missing = missing;
            }
            Ok(None) => {}
            Err(error) => self.viewer.complain(format!("{error:#}")),
        }
    }

    pub(crate) fn panorama(&self) -> Result<Vec<u8>> {
        ensure!(self.missing.is_empty(), "it lacks textures. {}", self.remarks());
        let size = Size::new(PANORAMA[0], PANORAMA[1])?;
        let mut view = LayerView::new(self.viewer.view().showing.clone(), VectorLevel::default());
        view.is_seamless = true;
        let colours = Panorama::new(size)?.draw(|attitude, size, field_of_view| {
            let mut pixels = vec![0; size.area()];
            view.compose(
                self.viewer.gaze().seconds,
                attitude,
                &Framing { size, field_of_view },
                None,
            );
            view.draw_rgb(&mut pixels);
            pixels.into_iter().map(channels).collect()
        });
        let mut file = Vec::new();
        let mut png = png::Encoder::new(&mut file, size.width(), size.height());
        png.set_color(png::ColorType::Rgb);
        png.write_header()?.write_image_data(colours.as_flattened())?;
        Ok(file)
    }
}

fn find(files: &Dropped, number: usize) -> Result<Option<Found>> {
    let ending = |extensions: &'static [&str]| {
        files.iter().filter(move |(name, _)| {
            extensions.iter().any(|extension| name.to_lowercase().ends_with(extension))
        })
    };
    let dats =
        ending(&[".dat"]).map(|(name, file)| Dat::open(file.open()).context(name.to_owned()));
    let (sharper, portals): (Vec<_>, Vec<_>) =
        dats.partition(|dat| dat.as_ref().is_ok_and(|dat| dat.role() == Role::HighResolution));
    // The game's folder has others too, which are refused only if there is nothing else.
    if let Some(portal) = portals.into_iter().min_by_key(Result::is_err) {
        let mut library = Library::new(portal?, sharper.into_iter().flatten().next());
        let count = library.region()?.groups.len();
        let sky = DaySky::new(&mut library, Choices { group: Some(number), ..Choices::default() })?;
        return Ok(Some(Found { sky: Arc::new(sky), count, missing: Vec::new() }));
    }

    let mut search = Search::default();
    let mut names = Vec::new();
    for (name, file) in ending(&[".w3x", ".w3m", ".w3n"]).chain(ending(&[".mpq"])) {
        let archive = Archive::new(file.open()).context(name.to_owned())?;
        if !name.to_lowercase().ends_with(".mpq") {
            names = Script::of_map(&archive).context(name.to_owned())?.skies;
            ensure!(!names.is_empty(), "{name} names no sky");
        }
        search.push(name, Box::new(archive));
    }
    search.push("what was dropped", Box::new(files.clone()));
    let models: Vec<_> = ending(&[".mdx", ".mdl"]).filter(|_| names.is_empty()).collect();
    let (name, bytes) = if let Some(&(name, file)) = models.get(number) {
        let mut bytes = Vec::new();
        file.open().take(LARGEST_MODEL + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= LARGEST_MODEL, "{name} is over the limit of 64 MiB");
        (name, bytes)
    } else if let Some(name) = names.get(number) {
        (
            name.as_str(),
            search
                .model(name)?
                .with_context(|| format!("its sky {name} is not in it; drop them together"))?
                .bytes,
        )
    } else {
        return Ok(None);
    };
    let sky = Model::read(&bytes)
        .and_then(|model| ModelSky::new(model, &search))
        .context(name.to_owned())?;
    Ok(Some(Found {
        missing: sky.missing_textures().to_vec(),
        sky: Arc::new(sky),
        count: names.len() + models.len(),
    }))
}

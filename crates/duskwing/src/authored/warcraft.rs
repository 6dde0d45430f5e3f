//! Warcraft III's models and maps on the disk.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use duskwing_assets::Assets;
use duskwing_warcraft::model::NodeKind;
use duskwing_warcraft::{Archive, Model, ModelSky, Script, Search};

use super::game_folder::{GameFolder, Visited};
use super::{AuthoredOptions, Gaps, Opened, choose};
use crate::{files, report};

/// A classic game's archives, in the order in which it looks.
const GAME_ARCHIVES: [&str; 4] = ["War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3.mpq"];
/// Where a later game keeps the same files, once they are extracted.
const EXTRACTED: &str = "war3.w3mod";
const CASC_MARK: &str = ".build.info";
const CASC_ADVICE: &str = "it is a game of version 1.30 or later, whose files are packed in CASC storage. Extract \
    its war3.w3mod folder with a CASC tool, or just Environment and Textures from it, and give that";
const MAP_EXTENSIONS: [&str; 4] = ["w3x", "w3m", "w3n", "mpq"];
const MODEL_EXTENSIONS: [&str; 2] = ["mdx", "mdl"];
/// A model's textures are named from the root of its map, which may be this many folders up.
const FOLDERS_ABOVE: usize = 2;

/// What a path holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Model,
    Map,
}

impl Kind {
    /// By its first bytes, or failing that by its name.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let is_map_folder = || {
            GameFolder::new(path, &Visited::default()).is_ok_and(|map| Script::of_map(&map).is_ok())
        };
        match &files::signature(path) {
            b"MDLX" => Some(Self::Model),
            b"HM3W" | b"MPQ\x1a" => Some(Self::Map),
            _ if files::has_extension(path, &MAP_EXTENSIONS)
                || path.is_dir() && is_map_folder() =>
            {
                Some(Self::Map)
            }
            _ => files::has_extension(path, &MODEL_EXTENSIONS).then_some(Self::Model),
        }
    }
}

/// The model in a file, or the one that a map names.
pub(crate) fn open_model(
    path: &Path,
    options: &AuthoredOptions,
) -> Result<(Arc<ModelSky>, Opened)> {
    ensure!(
        !options.sky_fog && options.game_time.is_none(),
        "--sky-fog and --game-time are for Asheron's Call"
    );
    let (whole_path, visited) = (fs::canonicalize(path)?, Visited::default());
    visited.borrow_mut().extend(whole_path.parent().map(Path::to_owned));
    let mut search = Search::default();

    let (model, groups, group) = if path.is_dir() || Kind::of(path) == Some(Kind::Map) {
        let map = folder_or_archive(path, &visited)?;
        let script = Script::of_map(&*map)?;
        let group = chosen_sky(&script, options.group.as_deref())?;
        let name = &script.skies[group];
        search.push(path.display().to_string(), map);
        add_assets(&mut search, &options.assets, &visited)?;
        let Some(found) = search.model(name)? else {
            let places =
                report::listed("Looked in", &search.labels().collect::<Vec<_>>()).join("\n");
            bail!(
                "its sky {name} was not found\n{places}\nIf it is one of the game's own, give the game's folder with --assets"
            );
        };
        (Model::read(&found.bytes).context(found.place)?, script.skies, Some(group))
    } else {
        ensure!(options.group.is_none(), "a model is one sky; leave out --group");
        let model = Model::read(&files::read(path)?)?;
        add_assets(&mut search, &options.assets, &visited)?;
        for folder in whole_path.ancestors().skip(1).take(1 + FOLDERS_ABOVE) {
            search.push(folder.display().to_string(), Box::new(GameFolder::new(folder, &visited)?));
        }
        (model, Vec::new(), None)
    };

    let sky = Arc::new(ModelSky::new(model, &search)?);
    let gaps = Gaps {
        missing: sky.missing_textures().to_vec(),
        not_needed: sky.unneeded_textures().to_vec(),
        looked_in: search.labels().map(String::from).collect(),
        not_drawn: not_drawn(sky.model()),
    };
    Ok((Arc::clone(&sky), Opened { sky, groups, group, gaps, folders: visited.take() }))
}

pub(crate) fn read_script(map: &Path) -> Result<Script> {
    Ok(Script::of_map(&*folder_or_archive(map, &Visited::default())?)?)
}

fn folder_or_archive<'a>(path: &Path, visited: &'a Visited) -> Result<Box<dyn Assets + 'a>> {
    if path.is_dir() {
        return Ok(Box::new(GameFolder::new(path, visited)?));
    }
    ensure!(fs::metadata(path)?.is_file(), "it is not a plain file");
    Ok(Box::new(Archive::new(BufReader::new(File::open(path)?))?))
}

fn add_assets<'a>(search: &mut Search<'a>, paths: &[PathBuf], visited: &'a Visited) -> Result<()> {
    for path in paths {
        let mut add = || -> Result<()> {
            let mut roots = vec![path.clone()];
            if path.is_dir() {
                let folder = GameFolder::new(path, visited)?;
                roots.extend(
                    [EXTRACTED].iter().chain(&GAME_ARCHIVES).filter_map(|name| folder.find(name)),
                );
                ensure!(roots.len() > 1 || folder.find(CASC_MARK).is_none(), CASC_ADVICE);
            }
            for root in roots {
                search.push(root.display().to_string(), folder_or_archive(&root, visited)?);
            }
            Ok(())
        };
        add().with_context(|| format!("--assets {}", path.display()))?;
    }
    Ok(())
}

fn chosen_sky(script: &Script, choice: Option<&str>) -> Result<usize> {
    let Script { name, skies, computed } = script;
    match (&skies[..], choice) {
        ([], _) if *computed > 0 => {
            bail!("its {name} works out the name of its sky as it runs; open the model itself")
        }
        ([], _) => bail!("its {name} sets no sky, so the game shows black"),
        ([_], None) => Ok(0),
        (_, None) => bail!(
            "it has {} skies; choose one with --group\n{}",
            skies.len(),
            report::numbered(skies).join("\n")
        ),
        (_, Some(choice)) => choose(skies, choice),
    }
}

fn not_drawn(model: &Model) -> Vec<String> {
    let emitters = model.count(NodeKind::Emitter) + model.count(NodeKind::OtherEmitter);
    let kinds = [(emitters, "particle emitter"), (model.count(NodeKind::Ribbon), "ribbon")];
    kinds
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, kind)| report::counted(count, kind))
        .collect()
}

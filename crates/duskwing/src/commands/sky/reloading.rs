//! An authored sky's window, which follows the sky's files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use duskwing_game::{Activity, Event, LayerViewer, Request};
use duskwing_raster::Size;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use serde::Serialize;

use crate::authored::{AuthoredOptions, Opened};
use crate::window::{Desktop, Logged};
use crate::{files, report};

/// The files that a sky can be made of.
const EXTENSIONS: [&str; 13] =
    ["mdx", "mdl", "blp", "dds", "tga", "png", "jpg", "w3x", "w3m", "mpq", "j", "lua", "dat"];

pub(super) struct Reloading<'a> {
    viewer: LayerViewer,
    path: &'a Path,
    options: AuthoredOptions,
    /// How many skies the file has, and the one that was chosen.
    groups: (usize, Option<usize>),

    /// Folders are watched instead of files, because editors save by renaming.
    watcher: RecommendedWatcher,
    watched: BTreeSet<PathBuf>,
    has_changed: Arc<AtomicBool>,
}

impl<'a> Reloading<'a> {
    pub(super) fn new(
        viewer: LayerViewer,
        (path, options): (&'a Path, AuthoredOptions),
        opened: Opened,
        desktop: &Desktop,
    ) -> Result<Self> {
        let (has_changed, wake) = (Arc::new(AtomicBool::new(false)), desktop.waker());
        let (flag, own_name) = (Arc::clone(&has_changed), path.file_name().map(ToOwned::to_owned));
        let on_event = move |event: notify::Result<notify::Event>| {
            let matters = |path: &PathBuf| {
                files::has_extension(path, &EXTENSIONS) || path.file_name() == own_name.as_deref()
            };
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
                flag.store(true, Ordering::Relaxed);
                wake();
            }
        };
        let watcher =
            notify::recommended_watcher(on_event).context("cannot watch the sky's files")?;
        let mut reloading = Self {
            viewer,
            path,
            options,
            groups: (0, None),
            watcher,
            watched: BTreeSet::new(),
            has_changed,
        };
        reloading.adopt(opened);
        Ok(reloading)
    }

    fn adopt(&mut self, Opened { sky, groups, group, gaps, folders }: Opened) {
        self.groups = (groups.len(), group);
        self.viewer.replace(sky, gaps.summary());
        for folder in folders.into_iter().filter(|folder| self.watched.insert(folder.clone())) {
            if let Err(error) = self.watcher.watch(&folder, RecursiveMode::NonRecursive) {
                report::remark(&format!(
                    "Changes in {} will not be noticed: {error}",
                    folder.display()
                ));
            }
        }
    }
}

impl Activity for Reloading<'_> {
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request> {
        let request = self.viewer.handle(time, event);
        if let (Some(Request::NextSky), (count @ 1.., chosen)) = (request, self.groups) {
            let by_calendar = self
                .viewer
                .view()
                .showing
                .sky
                .group(&self.viewer.glimpse())
                .map(|(number, _)| number);
            let next = chosen.or(by_calendar).map_or(0, |number| (number + 1) % count);
            (self.options, self.groups) =
                (self.options.with_group(Some(next.to_string())), (count, Some(next)));
            self.has_changed.store(true, Ordering::Relaxed);
        }
        request
    }

    fn advance_to(&mut self, now: Duration) {
        // A file that is half written fails, and the rest of it then sets this again.
        if self.has_changed.swap(false, Ordering::Relaxed) {
            match self.options.open(self.path) {
                Ok(opened) => self.adopt(opened),
                Err(error) => self.viewer.complain(
                    error.chain().skip(1).map(ToString::to_string).collect::<Vec<_>>().join(": "),
                ),
            }
        }
        self.viewer.advance_to(now);
    }

    fn draw(&mut self, size: Size, pixels: &mut [u32]) {
        self.viewer.draw(size, pixels);
    }

    fn needs_redraw(&self) -> bool {
        self.viewer.needs_redraw() || self.has_changed.load(Ordering::Relaxed)
    }

    fn holds_mouse(&self) -> bool {
        self.viewer.holds_mouse()
    }
}

impl Logged for Reloading<'_> {
    fn entry(&self, size: Size) -> impl Serialize {
        self.viewer.entry(size)
    }
}

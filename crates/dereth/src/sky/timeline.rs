//! A model's script, played through once so that any moment of it can be looked up.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use duskwing_math::{Mat4, Random};

use super::loader::Loader;
use super::particles::{Fountain, UPDATE};
use crate::records::{Frame, Hook, Script, Setup};
use crate::{Error, Id};

/// A script that has done so much without ending starts again from there.
const MOST_HOOKS: usize = 50_000;
const MAX_SCRIPTS: usize = 256;

#[derive(Default)]
pub(super) struct Timeline {
    /// In the order in which they start.
    emissions: Vec<Emission>,
    /// The seconds after which it repeats, if it had to be cut short.
    period: Option<f64>,
}

/// One run of an emitter. Its times are seconds after the model appeared.
pub(super) struct Emission {
    pub(super) fountain: Arc<Fountain>,
    /// Where it is in the model.
    pub(super) placement: Mat4,
    pub(super) seed: u64,
    pub(super) start: f64,
    /// When it makes no more, and when the last is gone.
    pub(super) stop: f64,
    end: f64,
}

impl Timeline {
    pub(super) fn new(
        loader: &mut Loader,
        setup: &Setup,
        seed: u64,
        day_length: f64,
    ) -> Result<Self, Error> {
        let Some(first) = setup.script else { return Ok(Self::default()) };
        let (scripts, fountains) = load(loader, first)?;
        let (mut timeline, mut random, mut handles) =
            (Self::default(), Random::new(seed), BTreeMap::<u32, usize>::new());
        // By the game's update, so that a script which calls itself at once, or twice, still moves on.
        let hooks_of = |script: Id, update: u64| {
            let cues = scripts[&script].cues.iter().enumerate();
            cues.map(move |(index, cue)| {
                (update.saturating_add((cue.seconds / UPDATE).round() as u64), script, index)
            })
        };
        let mut pending: BTreeSet<_> =
            hooks_of(first, 0).filter(|_| !fountains.is_empty()).collect();

        let mut work = 0;
        while let Some((update, script, index)) = pending.pop_first() {
            let now = update as f64 * UPDATE;
            if now > day_length || work > MOST_HOOKS {
                timeline.period = (work > MOST_HOOKS).then_some(now.max(UPDATE));
                break;
            }
            let running = |handle: &u32| {
                handles.get(handle).copied().filter(|&own| timeline.emissions[own].end > now)
            };
            match &scripts[&script].cues[index].hook {
                Hook::Emit { handle, is_blocking: true, .. } if running(handle).is_some() => {}
                Hook::Emit { emitter, part, offset, handle, .. } => {
                    let Some(fountain) = fountains.get(emitter) else { continue };
                    if let Some(replaced) = running(handle) {
                        timeline.emissions[replaced].end = now;
                    }
                    if *handle != 0 {
                        handles.insert(*handle, timeline.emissions.len());
                    }
                    let placement =
                        setup.frames.get(*part as usize).map_or(Mat4::IDENTITY, Frame::matrix);
                    let placement = placement * Mat4::from_translation(offset.origin.into());
                    let (fountain, end) = (Arc::clone(fountain), now + fountain.duration());
                    timeline.emissions.push(Emission {
                        fountain,
                        placement,
                        seed: random.bits(),
                        start: now,
                        stop: end,
                        end,
                    });
                }
                Hook::Destroy(handle) => {
                    let Some(own) = running(handle) else { continue };
                    timeline.emissions[own].end = now;
                }
                Hook::Stop(handle) => {
                    let Some(own) = running(handle) else { continue };
                    timeline.emissions[own].stop_at(now);
                }
                Hook::Call { script, pause } => {
                    let wait = (f64::from(pause * random.unit()) / UPDATE) as u64;
                    pending.extend(hooks_of(*script, update.saturating_add(wait.max(1))));
                    work += scripts[script].cues.len();
                }
                Hook::Other(_) => {}
            }
        }
        Ok(timeline)
    }

    pub(super) fn has_particles(&self) -> bool {
        !self.emissions.is_empty()
    }

    /// Those that may have particles at an age, the latest first, and that age on their clock.
    pub(super) fn running(&self, age: f64) -> impl Iterator<Item = (&Emission, f64)> {
        let now = self.period.map_or(age, |period| age % period);
        let started =
            &self.emissions[..self.emissions.partition_point(|emission| emission.start <= now)];
        started
            .iter()
            .rev()
            .filter(move |emission| now < emission.end)
            .map(move |emission| (emission, now))
    }
}

impl Emission {
    fn stop_at(&mut self, now: f64) {
        self.stop = self.stop.min(now);
        self.end = self.end.min(now + self.fountain.longest_life());
    }
}

type Loaded = (BTreeMap<Id, Script>, BTreeMap<Id, Arc<Fountain>>);

/// Every script that one leads to, and every emitter of theirs that shows.
fn load(loader: &mut Loader, first: Id) -> Result<Loaded, Error> {
    let (mut scripts, mut emitters, mut waiting) = (BTreeMap::new(), BTreeSet::new(), vec![first]);
    while let Some(id) = waiting.pop() {
        if scripts.contains_key(&id) {
            continue;
        }
        if scripts.len() == MAX_SCRIPTS {
            return Err(Error::record(
                first,
                format!("leads to more than the limit of {MAX_SCRIPTS} scripts"),
            ));
        }
        let script: Script = loader.library.get(id)?;
        for cue in &script.cues {
            match cue.hook {
                Hook::Call { script, .. } => waiting.push(script),
                Hook::Emit { emitter, .. } => _ = emitters.insert(emitter),
                _ => {}
            }
        }
        scripts.insert(id, script);
    }
    let mut fountains = BTreeMap::new();
    for id in emitters {
        fountains.extend(loader.fountain(id)?.map(|fountain| (id, Arc::new(fountain))));
    }
    Ok((scripts, fountains))
}

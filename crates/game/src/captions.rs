//! The words on the screen, which name the keys as they are bound.

use std::collections::BTreeSet;

use duskwing_cockpit::{Captions, Notice};
use duskwing_math::{Angle, Attitude, DQuat, Pose};
use duskwing_sim::{Crash, Goal, Happening, Outcome, STEP, Simulation, Snapshot, ViewKind};
use duskwing_view::{LayerView, Setting};
use jiff::Timestamp;

use crate::action::Action;
use crate::{Bindings, Gaze, Vantage};

/// An outside camera is turned this far to the left while a menu is up.
const BESIDE_THE_MENU: Angle = Angle::from_degrees(24.0);

/// Some actions, and what their keys do.
type Row<'a> = (&'a [Action], &'a str);

/// The pages of a flight's key card.
const FLIGHT_PAGES: [&[Row]; 5] = [
    &[
        (&[Action::Climb, Action::Sink], "climb, sink"),
        (&[Action::Forward, Action::Back], "forward, back"),
        (&[Action::Left, Action::Right], "bank"),
        (&[Action::PedalLeft, Action::PedalRight], "pedals"),
        (&[Action::View], "view"),
        (&[Action::Vision], "vision"),
        (&[Action::Pause], "pause"),
        (&[Action::Restart], "restart"),
        (&[Action::FullScreen], "full screen"),
        (&[Action::Quit], "menu"),
        (&[Action::KeyCard], "weapon keys"),
    ],
    &[
        (&[Action::Arm], "arm, next weapon"),
        (&[Action::Safe], "safe"),
        (&[Action::Fire], "fire"),
        (&[Action::NextTarget], "next target"),
        (&[Action::Lock], "lock"),
        (&[Action::SlewUp, Action::SlewLeft, Action::SlewDown, Action::SlewRight], "slew"),
        (&[Action::Helmet], "helmet sight"),
        (&[Action::Optics], "optics, next device"),
        (&[Action::ZoomIn, Action::ZoomOut], "zoom"),
        (&[Action::Chaff, Action::Flare], "chaff, flare"),
        (&[Action::AutomaticDecoys], "automatic decoys"),
        (&[Action::KeyCard], "crew keys"),
    ],
    &[
        (&[Action::Hover], "hold a hover"),
        (&[Action::BobUp], "bob up"),
        (&[Action::FollowRoute], "fly the route"),
        (&[Action::Trim], "trim"),
        (&[Action::WingAttack], "wingman: attack"),
        (&[Action::WingCover], "wingman: cover me"),
        (&[Action::WingStay], "wingman: stay"),
        (&[Action::KeyCard], "sensor keys"),
    ],
    &[
        (&[Action::Targeting], "radar or sight"),
        (&[Action::RadarMode], "ground or air"),
        (&[Action::RadarFarther], "radar range"),
        (&[Action::RadarFilter], "radar filter"),
        (&[Action::RadarFreeze], "radar freeze"),
        (&[Action::TacticalRange], "tactical range"),
        (&[Action::LeftPage, Action::RightPage], "display pages"),
        (&[Action::LeftPower], "display power"),
        (&[Action::Enlarge], "enlarge display"),
        (&[Action::MapNearer], "map range"),
        (&[Action::Declutter], "fewer symbols"),
        (&[Action::NextWaypoint], "next waypoint"),
        (&[Action::KeyCard], "view keys"),
    ],
    &[
        (&[Action::Pilot, Action::Gunner], "pilot, gunner"),
        (&[Action::GlanceLeft, Action::GlanceRight], "look aside"),
        (&[Action::Chase], "chase"),
        (&[Action::Actor], "next actor"),
        (&[Action::Missile], "missile"),
        (&[Action::MissileTarget], "its target"),
        (&[Action::TargetLock], "target lock"),
        (&[Action::Remote], "remote"),
        (&[Action::Spectator], "spectator"),
        (&[Action::Faster, Action::Slower], "time"),
        (&[Action::KeyCard], "hide this card"),
    ],
];

/// One page of a flight's keys, if there are so many.
pub(crate) fn flight_card(bindings: &Bindings, page: usize) -> Option<Vec<String>> {
    FLIGHT_PAGES.get(page).map(|rows| key_card(bindings, rows))
}

/// Each row also tells the present value of what its keys change.
pub(crate) fn sky_card(bindings: &Bindings, vantage: &Vantage, setting: &Setting) -> Vec<String> {
    let [heading, pitch] = direction(vantage.attitude);
    let rows: [Row; _] = [
        (&[Action::Left, Action::Right], &heading),
        (&[Action::Forward, Action::Back], &pitch),
        (&[Action::Climb, Action::Sink], &format!("height  {:.0} m", vantage.height)),
        (&[Action::Earlier, Action::Later], &solar_time(vantage, "hour    %H:%M")),
        (&[Action::DayBefore, Action::DayAfter], &solar_time(vantage, "day     %F")),
        (&[Action::Weather], &format!("weather {}", setting.conditions.weather)),
        (&[Action::Vision], &format!("vision  {}", setting.vision)),
        (&[Action::Restart], "first view"),
        (&[Action::KeyCard], "this card"),
        (&[Action::FullScreen], "full screen"),
        (&[Action::Quit], "quit"),
    ];
    key_card(bindings, &rows)
}

/// The same for an authored sky.
pub(crate) fn layer_card(
    bindings: &Bindings,
    gaze: &Gaze,
    view: &LayerView,
    is_paused: bool,
) -> Vec<String> {
    let ([heading, pitch], sky, glimpse) =
        (direction(gaze.attitude), &view.showing.sky, view.showing.glimpse(gaze.seconds));
    let time = format!("day     {:.3} of {:.0} s", sky.day_fraction(&glimpse), sky.day_length());
    let group = sky
        .group(&glimpse)
        .map_or("next sky".into(), |(number, name)| format!("group   {number} {name:.24}"));
    let rows: [Row; _] = [
        (&[Action::Left, Action::Right], &heading),
        (&[Action::Forward, Action::Back], &pitch),
        (
            &[Action::ZoomIn, Action::ZoomOut],
            &format!("width   {:.0}", gaze.field_of_view.degrees()),
        ),
        (&[Action::Earlier, Action::Later], &time),
        (&[Action::Weather], &group),
        (&[Action::Pause], if is_paused { "play" } else { "pause" }),
        (&[Action::Vision], &format!("vision  {}", view.vision)),
        (&[Action::Restart], "first view"),
        (&[Action::KeyCard], "this card"),
        (&[Action::PreviousLayer, Action::NextLayer], "choose a layer"),
        (&[Action::SwitchLayer], "switch it"),
        (&[Action::SoloLayer], "show it alone"),
    ];
    key_card(bindings, &rows)
}

/// The layers around the selected one, under an empty line.
pub(crate) fn layer_list(
    parts: &[String],
    hidden: &BTreeSet<usize>,
    selected: usize,
) -> Vec<String> {
    const MOST_LISTED: usize = 12;

    let first =
        selected.saturating_sub(MOST_LISTED / 2).min(parts.len().saturating_sub(MOST_LISTED));
    let line = |(part, name): (usize, &String)| {
        let pointer = if part == selected { '>' } else { ' ' };
        let state = if hidden.contains(&part) { "off" } else { "on" };
        format!("{pointer}{part:2} {state:3} {name:.44}")
    };
    [String::new()]
        .into_iter()
        .chain(parts.iter().enumerate().skip(first).take(MOST_LISTED).map(line))
        .collect()
}

fn direction(Attitude { heading, pitch, .. }: Attitude) -> [String; 2] {
    let heading = heading.unsigned().degrees().round() as u32 % 360;
    [format!("heading {heading:03}"), format!("pitch   {}", pitch.degrees().round() as i32)]
}

/// The time that `--time` would call it: the sun's, on average.
fn solar_time(vantage: &Vantage, form: &str) -> String {
    const SECONDS_PER_DEGREE: f64 = 240.0;
    let local = vantage.moment.after(vantage.place.longitude.degrees() * SECONDS_PER_DEGREE);
    let time = Timestamp::from_second(local.unix_seconds().round() as i64);
    time.map_or_else(|_| "off the calendar".into(), |time| time.strftime(form).to_string())
}

/// Keys in one column and what they do in another.
pub(crate) fn key_card(bindings: &Bindings, rows: &[Row]) -> Vec<String> {
    let keys = |actions: &[Action]| {
        let label =
            |&action| bindings.first_key(action).map_or("none".into(), |key| key.to_string());
        actions.iter().map(label).collect::<Vec<_>>().join(" ")
    };
    let rows = rows.iter().map(|(actions, meaning)| (keys(actions), meaning));
    let width = rows.clone().map(|(keys, _)| keys.len()).max().unwrap_or(0);
    rows.map(|(keys, meaning)| format!("{keys:width$}  {meaning}")).collect()
}

/// The objective in hand: what it is, how far off, and how to go about it.
pub(crate) fn task(simulation: &Simulation, bindings: &Bindings) -> Vec<String> {
    let Some(task) = simulation.task() else { return Vec::new() };
    let (here, objective) = (simulation.instruments().position, task.objective);
    let is_hunt = matches!(objective.goal, Goal::Destroy(_) | Goal::Stop(_));
    let facts = [
        task.position
            .map(|position| format!("{:.1} km", (position - here).truncate().length() / 1_000.0)),
        is_hunt.then(|| format!("{} left", task.left)),
        objective.deadline.map(|deadline| clock(deadline - simulation.tick() as f64 * STEP)),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    // The panel's own display is too small to read in a fight.
    let radio = simulation.message().filter(|_| matches!(simulation.view(), ViewKind::Cockpit(..)));
    let radio = radio.map_or(String::new(), |words| format!("> {}", bindings.fill_in(&words)));
    let paragraphs = [objective.text.clone(), facts, bindings.fill_in(&objective.hint), radio];
    paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()).collect()
}

/// For some seconds after a mission is decided.
pub(crate) fn verdict(simulation: &Simulation) -> Option<Notice> {
    const SHOWN: f64 = 7.0;

    let now = simulation.tick() as f64 * STEP;
    let mut recent = simulation.log().iter().rev().take_while(|entry| now - entry.seconds < SHOWN);
    recent.find_map(|entry| match (&entry.happening, simulation.outcome()) {
        (Happening::Completed(_), Outcome::Success) => {
            Some(Notice { title: "Mission complete".into(), lines: Vec::new() })
        }
        (Happening::Missed(task), _) => Some(Notice::wrapping("Mission failed", task)),
        _ => None,
    })
}

/// A snapshot as it should be drawn under some captions: with the radio naming the player's keys,
/// and a menu neither faded out nor hiding the helicopter.
pub(crate) fn fitted(snapshot: Snapshot, captions: &Captions, bindings: &Bindings) -> Snapshot {
    let snapshot = bindings.named_in(snapshot);
    match &captions.menu {
        Some(_) if !snapshot.view.is_inside() => {
            let rotation =
                DQuat::from_rotation_z(BESIDE_THE_MENU.radians()) * snapshot.eye.rotation;
            Snapshot { fade: 0.0, eye: Pose { rotation, ..snapshot.eye }, ..snapshot }
        }
        _ => snapshot,
    }
}

/// Minutes and seconds.
pub(crate) fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

pub(crate) fn paused(bindings: &Bindings) -> Notice {
    let lines = hint(bindings, Action::Pause, "fly on").into_iter().collect();
    Notice { title: "Paused".into(), lines }
}

pub(crate) fn unattended() -> Notice {
    Notice { title: "Paused".into(), lines: vec!["Click the window to fly on".into()] }
}

pub(crate) fn crashed(crash: Crash, bindings: &Bindings) -> Notice {
    let mut lines = vec![crash.to_string()];
    lines.extend(hint(bindings, Action::Restart, "start again"));
    Notice { title: "Crashed".into(), lines }
}

fn hint(bindings: &Bindings, action: Action, purpose: &str) -> Option<String> {
    bindings.first_key(action).map(|key| format!("Press {key} to {purpose}"))
}

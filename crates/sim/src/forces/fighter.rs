//! One unit that fights. It must see its quarry for a while before it can fire.

use duskwing_avionics::{Domain, Stage, Threat};
use duskwing_math::{Angle, DVec3, dvec3};
use duskwing_world::Area;
use duskwing_world::model::Side;

use super::flier::Flier;
use super::{Theatre, WingOrder};
use crate::battle::Launch;
use crate::field::{Body, Field};
use crate::weapons::arms::{Arms, Mounted};
use crate::weapons::ballistics::Muzzle;
use crate::{Thing, Weapons};

/// A quarry that has been hidden for this many seconds must be found all over again.
const MEMORY: f64 = 3.0;
/// An aircraft this low is lost in the ground's clutter, and takes twice as long to aim at.
const CLUTTER: f64 = 25.0;
/// No more lines of sight than this are tried in one look.
const MOST_TRIED: usize = 3;
/// A weapon is not wasted on anything whose protection is this many times its power.
const HOPELESS: f64 = 10.0;
/// A burst misses by up to this share of the range, and this share of the quarry's lead.
const AIMING_ERROR: f64 = 0.003;
const LEADING_ERROR: f64 = 0.12;
/// An aircraft fires only this near to its nose.
const NOSE_CONE: Angle = Angle::from_degrees(35.0);
/// A missile's rail rises this much for each metre.
const RAIL_RISE: f64 = 0.2;

#[derive(Clone, Debug)]
pub(super) struct Fighter {
    pub thing: Thing,
    pub side: Side,
    /// Whether the crew have been warned of it since it last found them.
    pub is_told_of: bool,
    watch: Option<Watch>,
    burst: Option<Burst>,
    /// For each weapon, how many bursts it has fired, and the second of the last.
    fired: [(u16, f64); Arms::MOST_WEAPONS],
    flier: Option<Flier>,
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    quarry: Thing,
    /// From 0 to 1, when it can fire.
    aim: f64,
    last_seen: f64,
    is_in_sight: bool,
}

#[derive(Clone, Copy, Debug)]
struct Burst {
    weapon: Mounted,
    quarry: Thing,
    left: u8,
    next_at: f64,
    direction: DVec3,
}

impl Fighter {
    pub(super) fn new(weapons: &Weapons, field: &Field, thing: Thing) -> Option<Self> {
        field.role(thing).filter(|role| role.fights)?;
        let body = field.body_at(thing, field.seconds)?;
        weapons.arms(field.model(&body))?;
        Some(Self {
            thing,
            side: Some(field.side(&body)).filter(|&side| side != Side::Civil)?,
            is_told_of: false,
            watch: None,
            burst: None,
            fired: [(0, f64::MIN); _],
            flier: Flier::new(field, &body),
        })
    }

    pub(super) fn is_firing(&self) -> bool {
        self.burst.is_some()
    }

    pub(super) fn obey(&mut self, field: &Field, order: WingOrder, target: Option<Thing>) {
        if let Some(flier) = &mut self.flier {
            flier.obey(field, order, target);
            self.watch = None;
        }
    }

    /// Finds or keeps a quarry, and steers. Returns whether it has begun a burst.
    pub(super) fn look(&mut self, theatre: &mut Theatre) -> bool {
        let Some((body, arms)) = self.armed(theatre.weapons, theatre.field) else {
            self.watch = None;
            return false;
        };
        let quarry = self.sighting(theatre, &body, arms);
        self.keep_watch(theatre, arms, quarry.as_ref());
        if let Some(flier) = &mut self.flier {
            let hunted = self.watch.and_then(|watch| theatre.field.whole(watch.quarry));
            flier.steer(theatre.field, &body, hunted.as_ref());
        }
        let is_aimed = !self.is_firing() && self.watch.is_some_and(|watch| watch.aim >= 1.0);
        quarry
            .filter(|_| is_aimed)
            .is_some_and(|quarry| self.open_fire(theatre, &body, arms, &quarry))
    }

    /// The next round of its burst, if that is due.
    pub(super) fn fire(&mut self, theatre: &Theatre) -> Option<(Launch, Thing)> {
        let field = &*theatre.field;
        let Burst { weapon, quarry, left, next_at, direction } =
            self.burst.take_if(|burst| burst.next_at <= field.seconds)?;
        let (body, design) = (field.whole(self.thing)?, theatre.weapons.of(weapon.fires));
        let next_at = next_at + design.interval;
        self.burst =
            (left > 1).then_some(Burst { weapon, quarry, left: left - 1, next_at, direction });
        let launch = Launch {
            munition: weapon.fires,
            shooter: self.thing,
            muzzle: muzzle(field, &body),
            direction,
            target: design.seeker.map(|_| quarry),
            fuse: None,
        };
        Some((launch, quarry))
    }

    /// How it stands toward the flown helicopter, if it can see that.
    pub(super) fn threat(&self, weapons: &Weapons, field: &Field) -> Option<Threat> {
        let watch = self.watch.filter(|watch| watch.quarry == Thing::Own && watch.is_in_sight)?;
        let (body, arms) = self.armed(weapons, field)?;
        let usable = self.usable(weapons, field, arms, &field.own);
        let reach = usable.map(|(_, weapon)| weapon.range).reduce(f64::max)?;
        let stage = match watch.aim {
            _ if body.pose.position.distance(field.own.pose.position) > reach => Stage::Watching,
            ..1.0 => Stage::Aiming,
            _ => Stage::Firing,
        };
        Some(Threat { position: body.pose.position, reach, stage })
    }

    fn armed<'a>(&self, weapons: &'a Weapons, field: &Field) -> Option<(Body, &'a Arms)> {
        let body = field.whole(self.thing)?;
        Some((body, weapons.arms(field.model(&body))?))
    }

    /// The weapons that it has left which could harm something, with their numbers.
    fn usable<'a>(
        &self,
        weapons: &'a Weapons,
        field: &Field,
        arms: &'a Arms,
        quarry: &Body,
    ) -> impl Iterator<Item = (usize, Mounted)> + use<'a> {
        let properties = &field.model(quarry).properties;
        let domain = if properties.class.flies() { Domain::Air } else { Domain::Ground };
        let (protection, fired) = (f64::from(properties.protection), self.fired);
        arms.weapons.iter().copied().enumerate().filter(move |&(number, weapon)| {
            weapon.against.is_none_or(|against| against == domain)
                && weapon.bursts.is_none_or(|bursts| fired[number].0 < bursts)
                && weapons.of(weapon.fires).power * HOPELESS >= protection
        })
    }

    /// The one that it was watching, or else the nearest opponent that it can see.
    fn sighting(&self, theatre: &Theatre, body: &Body, arms: &Arms) -> Option<Body> {
        let (field, eye) = (&*theatre.field, muzzle(theatre.field, body).position);
        let is_fair_game = |other: &Body| {
            other.pose.position.distance(eye) < arms.sight
                && self.usable(theatre.weapons, field, arms, other).next().is_some()
                && self.flier.as_ref().is_none_or(|flier| flier.may_attack(field, other))
        };
        let is_seen = |other: &Body| {
            let point = field.centre(other) + DVec3::Z;
            !field.terrain.surely_hides(eye, point) && field.first_hit(eye, point).is_none()
        };
        let watched = self.watch.and_then(|watch| field.whole(watch.quarry));
        watched.filter(is_fair_game).filter(is_seen).or_else(|| {
            let area = Area::around(eye.truncate(), arms.sight);
            let mut opponents: Vec<_> = field.opponents(self.side, area).collect();
            opponents
                .sort_by(|a, b| a.1.distance_squared(eye).total_cmp(&b.1.distance_squared(eye)));
            let bodies = opponents.into_iter().filter_map(|(thing, _)| field.whole(thing));
            bodies.filter(is_fair_game).take(MOST_TRIED).find(is_seen)
        })
    }

    fn keep_watch(&mut self, theatre: &Theatre, arms: &Arms, quarry: Option<&Body>) {
        let (field, now) = (&*theatre.field, theatre.field.seconds);
        let Some(quarry) = quarry else {
            let remembered = self.watch.filter(|watch| now - watch.last_seen < MEMORY);
            self.watch = remembered.map(|watch| Watch { is_in_sight: false, ..watch });
            self.is_told_of &= self.watch.is_some();
            return;
        };
        let position = quarry.pose.position;
        let is_low = field.model(quarry).properties.class.flies()
            && position.z - field.terrain.surface(position.truncate()).height < CLUTTER;
        let skill = if self.side == Side::Enemy { theatre.odds.reaction } else { 1.0 };
        let needed = arms.reaction * skill * if is_low { 2.0 } else { 1.0 };
        let aim = match self.watch.filter(|watch| watch.quarry == quarry.thing) {
            Some(watch) if watch.is_in_sight => watch.aim + (now - watch.last_seen) / needed,
            Some(watch) => watch.aim / 2.0,
            None => 0.0,
        };
        self.watch = Some(Watch {
            quarry: quarry.thing,
            aim: aim.min(1.0),
            last_seen: now,
            is_in_sight: true,
        });
    }

    fn open_fire(
        &mut self,
        theatre: &mut Theatre,
        body: &Body,
        arms: &Arms,
        quarry: &Body,
    ) -> bool {
        let (field, weapons) = (&*theatre.field, theatre.weapons);
        let (muzzle, mark) = (muzzle(field, body), field.centre(quarry));
        let (toward, range) = (mark - muzzle.position).normalize_and_length();
        let off_the_nose = (body.pose.rotation * DVec3::Y)
            .truncate()
            .normalize_or_zero()
            .dot(toward.truncate().normalize_or_zero())
            < NOSE_CONE.cos();
        let mut usable = self.usable(weapons, field, arms, quarry);
        let chosen = usable.find(|&(number, weapon)| {
            (weapons.of(weapon.fires).range[0]..=weapon.range).contains(&range)
                && field.seconds >= self.fired[number].1 + weapon.pause
        });
        let Some((number, weapon)) = chosen.filter(|_| self.flier.is_none() || !off_the_nose)
        else {
            return false;
        };

        let design = weapons.of(weapon.fires);
        let direction = if design.seeker.is_some() {
            (toward + DVec3::Z * RAIL_RISE).normalize()
        } else {
            let lead = quarry.velocity.length() * range / design.speed;
            let wildness = if self.side == Side::Enemy { theatre.odds.wildness } else { 1.0 };
            let error = (AIMING_ERROR * range + LEADING_ERROR * lead) * wildness;
            let mut stray = || f64::from(theatre.random.between(-1.0, 1.0)) * error;
            design.lay(muzzle, mark + dvec3(stray(), stray(), stray()), quarry.velocity).direction
        };
        self.fired[number] = (self.fired[number].0.saturating_add(1), field.seconds);
        let (quarry, left, next_at) = (quarry.thing, weapon.burst, field.seconds);
        self.burst = Some(Burst { weapon, quarry, left, next_at, direction });
        true
    }
}

/// An aircraft's middle, or a metre over anything else, where its neighbours are not in the way.
fn muzzle(field: &Field, body: &Body) -> Muzzle {
    let model = field.model(body);
    let lift =
        if model.properties.class.flies() { 0.0 } else { model.bounds().height() / 2.0 + 1.0 };
    Muzzle { position: field.centre(body) + DVec3::Z * f64::from(lift), velocity: body.velocity }
}

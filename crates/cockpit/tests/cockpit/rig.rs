//! A cockpit on a bench, over flat ground at sea level.

use duskwing_avionics::{
    Avionics, Command, Cues, Decoy, Decoys, Engine, Kind, Object, ObjectId, Ownship, Page, Panel,
    Pod, Screen, Seat, Surroundings, Tactical, Threat, Waypoint, Weapon,
};
use duskwing_cockpit::{
    CloseUp, Cockpit, Flight, Label, Layout, MapSheet, Readout, Rectangle, Seating, Slot, Visor,
};
use duskwing_golden::Picture;
use duskwing_math::{Angle, Attitude, DVec2, DVec3, IVec2, Pose, Rules, Vec2, Vec3, dvec2, ivec2};
use duskwing_palette::{Palette, Tint};
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Scene, Size};

pub(crate) const MILE: f64 = Tactical::GRID_STEP;
pub(crate) const FIELD_OF_VIEW: Angle = Angle::from_degrees(62.0);
pub(crate) const LEFT: Slot = Slot::Main(Panel::Left);
/// The entry of whatever the cockpit does not cover.
pub(crate) const SKY: u8 = 160;
pub(crate) const DARK: u8 = 208;
pub(crate) const PLAIN: u8 = 213;
pub(crate) const BRIGHT: u8 = 215;
pub(crate) const AMBER: u8 = 58;

pub(crate) struct Rig {
    pub rules: Rules,
    pub size: Size,
    pub seconds: f64,
    pub seat: Seat,
    pub flight: Flight,
    pub avionics: Avionics,
    pub objects: Vec<Object>,
    pub name: &'static str,
    pub cues: Cues,
    pub incoming: Option<Decoy>,
    pub threats: Vec<Threat>,
    pub goal: Option<DVec3>,
    pub message: &'static str,
    pub time_factor: u8,
    pub map: Option<MapSheet>,
    pub close_up: Option<CloseUp>,
}

struct World<'a>(&'a [Object]);

impl Surroundings for World<'_> {
    fn objects_between(&self, _: DVec2, _: DVec2) -> impl Iterator<Item = Object> {
        self.0.iter().copied()
    }

    fn is_in_sight(&self, _: DVec3, _: &Object) -> bool {
        true
    }

    fn ground_height(&self, _: DVec2) -> f64 {
        0.0
    }

    fn is_water(&self, _: DVec2) -> bool {
        false
    }
}

/// A vehicle at some bearing from the origin.
pub(crate) fn vehicle(id: u64, degrees: f64, miles: f64) -> Object {
    Object::new(ObjectId(id), Kind::Vehicle, (toward(degrees) * miles * MILE).extend(0.0))
}

pub(crate) fn toward(degrees: f64) -> DVec2 {
    dvec2(Angle::from_degrees(degrees).sin(), Angle::from_degrees(degrees).cos())
}

pub(crate) fn pods(rounds: [(Weapon, u16); 6]) -> Vec<Pod> {
    let all = [(Weapon::Gun, 1_200)].into_iter().chain(rounds);
    all.map(|(weapon, rounds)| Pod { weapon, rounds, interval: 0.1 }).collect()
}

impl Rig {
    /// In a hover 50 m over the origin, heading north, at 640 by 480.
    pub(crate) fn under(rules: Rules, objects: impl IntoIterator<Item = Object>) -> Self {
        use Weapon::{Hellfire, Hydra255, Hydra261, Stinger};

        let mut avionics = Avionics::new(rules);
        avionics.load(pods([
            (Hydra255, 19),
            (Hellfire, 4),
            (Hellfire, 3),
            (Hydra261, 7),
            (Stinger, 2),
            (Stinger, 1),
        ]));
        let flight = Flight {
            pose: Pose { position: DVec3::Z * 50.0, ..Pose::default() },
            altitude: 47.3,
            height: 48.3,
            engines: [Engine { torque: 0.72, temperature: 740.0, speed: 1.0 }; 2],
            rotor_speed: 1.0,
            collective: 0.5,
            ..Flight::default()
        };
        let mut rig = Self {
            rules,
            size: Size::new(640, 480).unwrap(),
            seconds: 0.0,
            seat: Seat::Pilot,
            flight,
            avionics,
            objects: objects.into_iter().collect(),
            name: "T-72 TANK",
            cues: Cues::default(),
            incoming: None,
            threats: Vec::new(),
            goal: None,
            message: "",
            time_factor: 1,
            map: None,
            close_up: None,
        };
        rig.update();
        rig
    }

    pub(crate) fn with(objects: impl IntoIterator<Item = Object>) -> Self {
        Self::under(Rules::Modern, objects)
    }

    pub(crate) fn update(&mut self) {
        let screen = Some(Screen { size: dvec2(640.0, 480.0), field_of_view: FIELD_OF_VIEW });
        let ownship = Ownship { id: None, pose: self.flight.pose, seat: self.seat, screen };
        self.avionics.update(&ownship, &World(&self.objects));
    }

    pub(crate) fn apply(&mut self, command: Command) -> &mut Self {
        self.avionics.apply(self.seat, command);
        self.update();
        self
    }

    pub(crate) fn arm(&mut self, weapon: Weapon) -> &mut Self {
        (0..=weapon as usize).for_each(|_| _ = self.apply(Command::Arm));
        self
    }

    pub(crate) fn turn(&mut self, degrees: [f64; 3]) -> &mut Self {
        let [heading, pitch, roll] = degrees.map(Angle::from_degrees);
        self.flight.pose.rotation = Attitude { heading, pitch, roll }.rotation();
        self.update();
        self
    }

    /// Waypoints so many miles east and north.
    pub(crate) fn route(&mut self, miles: &[[f64; 2]]) -> &mut Self {
        let waypoint =
            |&miles: &[f64; 2]| Waypoint { place: DVec2::from(miles) * MILE, has_cue: false };
        self.avionics.set_route(miles.iter().map(waypoint).collect());
        self
    }

    /// The screen of the left display, with a page on it.
    pub(crate) fn page(&mut self, page: Page) -> Frame {
        self.apply(Command::Show(Panel::Left, page));
        self.interior().cut(Layout::new(self.size).display(LEFT).screen)
    }

    pub(crate) fn interior(&self) -> Frame {
        let camera = Camera::new(self.size, FIELD_OF_VIEW);
        self.draw(camera, |cockpit, list, readout| {
            cockpit.draw_interior(list, &camera, &Seating::default(), readout)
        })
    }

    /// The camera looks along the nose.
    pub(crate) fn camera(&self) -> Camera {
        Camera::new(self.size, FIELD_OF_VIEW)
            .placed(Vec3::ZERO, self.flight.pose.rotation.as_quat())
    }

    pub(crate) fn helmet(&self, visor: Visor) -> Frame {
        let (camera, eye) = (self.camera(), self.flight.pose.position);
        self.draw(camera, |cockpit, list, readout| {
            cockpit.draw_helmet(list, &camera, (visor, eye), readout)
        })
    }

    /// What would be written, without the time that pixels take.
    pub(crate) fn labels(
        &self,
        draw: impl FnOnce(&Cockpit, &mut DrawList, &Readout) -> Vec<Label>,
    ) -> Vec<Label> {
        draw(&Cockpit::new(&mut Materials::default()), &mut DrawList::default(), &self.readout())
    }

    fn readout(&self) -> Readout<'_> {
        let (avionics, targeting) = (&self.avionics, self.avionics.targeting());
        Readout {
            rules: self.rules,
            seconds: self.seconds,
            seat: self.seat,
            flight: self.flight,
            avionics,
            sight: targeting.sight_line().eye(self.flight.pose).rotation * DVec3::Y,
            target: targeting.target().map(|contact| (self.name, contact.object.position)),
            cues: self.cues,
            decoys: Decoys { chaff: 30, flares: 12, is_automatic: true },
            incoming: self.incoming,
            threats: &self.threats,
            goal: self.goal,
            autopilot: "",
            message: self.message,
            time_factor: self.time_factor,
            map: self.map.as_ref(),
            close_up: self.close_up.as_ref(),
        }
    }

    pub(crate) fn draw(
        &self,
        camera: Camera,
        draw: impl FnOnce(&Cockpit, &mut DrawList, &Readout) -> Vec<Label>,
    ) -> Frame {
        let (mut materials, mut lists) = (Materials::default(), [DrawList::default()]);
        let labels = draw(&Cockpit::new(&mut materials), &mut lists[0], &self.readout());
        let mut entries = vec![0; self.size.area()];
        let scene = Scene { camera, materials: &materials, lists: &lists, background: SKY };
        Renderer::default().draw_indexed(&scene, &mut entries);
        Frame { area: Layout::new(self.size).frame, entries, labels }
    }
}

/// Some of a frame. Its pixels keep their places in the whole.
#[derive(Clone, PartialEq)]
pub(crate) struct Frame {
    pub area: Rectangle,
    entries: Vec<u8>,
    pub labels: Vec<Label>,
}

impl Frame {
    pub(crate) fn at(&self, pixel: IVec2) -> u8 {
        let inside = pixel - self.area.min;
        self.entries[(inside.y * self.area.size().x + inside.x) as usize]
    }

    pub(crate) fn cut(&self, area: Rectangle) -> Self {
        let labels = self
            .labels
            .iter()
            .filter(|label| area.contains(label.area.centre()))
            .cloned()
            .collect();
        Self { area, entries: area.points().map(|pixel| self.at(pixel)).collect(), labels }
    }

    /// The square that reaches so far from a pixel.
    pub(crate) fn near(&self, pixel: IVec2, reach: i32) -> Self {
        self.cut(Rectangle::around(pixel, IVec2::splat(2 * reach + 1)))
    }

    pub(crate) fn says(&self, text: &str) -> bool {
        self.labels.iter().any(|label| label.text == text)
    }

    pub(crate) fn words(&self) -> Vec<&str> {
        self.labels.iter().map(|label| label.text.as_str()).collect()
    }

    pub(crate) fn label(&self, text: &str) -> Rectangle {
        self.labels
            .iter()
            .find(|label| label.text == text)
            .unwrap_or_else(|| panic!("no {text} in {:?}", self.words()))
            .area
    }

    /// The pixels of an entry that are no part of any text.
    pub(crate) fn marks(&self, entry: u8) -> Vec<IVec2> {
        let is_text = |pixel| self.labels.iter().any(|label| label.area.grown(1).contains(pixel));
        self.area.points().filter(|&pixel| self.at(pixel) == entry && !is_text(pixel)).collect()
    }

    /// Those of them that another frame lacks.
    pub(crate) fn added_to(&self, other: &Self, entry: u8) -> Vec<IVec2> {
        self.marks(entry).into_iter().filter(|&pixel| other.at(pixel) != entry).collect()
    }

    /// The rows of a small piece, with `#` for an entry.
    pub(crate) fn sketch(&self, entry: u8) -> Vec<String> {
        let rows = self.entries.chunks(self.area.size().x as usize);
        rows.map(|row| row.iter().map(|&own| if own == entry { '#' } else { '.' }).collect())
            .collect()
    }

    pub(crate) fn picture(&self) -> Picture {
        let palette = Palette::new(&Tint::NOON).colours().to_vec();
        Picture { width: self.area.size().x as u32, entries: self.entries.clone(), palette }
    }
}

/// The smallest rectangle that holds some pixels.
pub(crate) fn bounds(pixels: &[IVec2]) -> Rectangle {
    let (min, max) =
        pixels.iter().fold((IVec2::MAX, IVec2::MIN), |(min, max), &at| (min.min(at), max.max(at)));
    assert!(!pixels.is_empty());
    Rectangle { min, max: max + 1 }
}

/// The pixel that lies so many from another, along a bearing that is clockwise from up.
pub(crate) fn along(from: IVec2, degrees: f64, pixels: f64) -> IVec2 {
    from + ((toward(degrees) * pixels).as_vec2() * Vec2::new(1.0, -1.0)).round().as_ivec2()
}

#[track_caller]
pub(crate) fn assert_near(found: IVec2, expected: IVec2) {
    assert!((found - expected).abs().cmple(ivec2(1, 1)).all(), "{found} is not at {expected}");
}

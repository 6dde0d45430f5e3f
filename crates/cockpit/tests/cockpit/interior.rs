//! The panel around the pages, and the layout of everything at every size.

use duskwing_avionics::{
    Command, Decoy, Domain, Kind, NoSolution, Object, Page, Panel, Seat, System, Weapon,
};
use duskwing_cockpit::{Captions, Label, Layout, Notice, Rectangle, Seating, Slot, Visor};
use duskwing_golden::assert_approved;
use duskwing_math::{Angle, Attitude, DVec3, IVec2, Vec3, dvec3};
use duskwing_palette::ramps;
use duskwing_raster::Camera;

use crate::rig::{AMBER, DARK, FIELD_OF_VIEW, Frame, LEFT, Rig, SKY, vehicle};

const SIZES: [&str; 8] = [
    "320x240",
    "640x480",
    "800x600",
    "1280x720",
    "1366x768",
    "1920x1080",
    "3440x1440",
    "3840x2160",
];

/// The colour behind the first lamp that has a word.
fn lamp(frame: &Frame, word: &str) -> u8 {
    frame.at(frame.label(word).min - IVec2::X)
}

#[test]
fn the_three_lamps_are_lit_by_a_missile_a_failure_and_arming_in_either_seat() {
    for seat in [Seat::Pilot, Seat::Gunner] {
        let mut rig = Rig { seat, ..Rig::with([]) };
        let lamps = |rig: &Rig| ["MSL", "CAUT", "ARM"].map(|word| lamp(&rig.interior(), word));
        assert_eq!(lamps(&rig), [64; 3]);
        rig.avionics.faults_mut().fail(System::Sight);
        rig.arm(Weapon::Gun).incoming = Some(Decoy::Flare);
        assert_eq!(lamps(&rig), [53, AMBER, 55]);
    }
}

#[test]
fn the_radio_is_in_capitals_and_cut_to_its_aperture_and_hurried_time_has_a_badge() {
    let mut rig = Rig {
        message: "Café two, go round the hill by the river and wait there until somebody calls",
        ..Rig::with([])
    };
    let frame = rig.interior();
    let aperture =
        frame.labels.iter().find(|label| label.text.starts_with("CAFE")).unwrap().aperture;
    assert_eq!(
        frame.cut(aperture).words(),
        ["CAFE TWO, GO ROUND THE", "HILL BY THE RIVER AND", "WAIT THERE UNTIL"]
    );
    assert!(!frame.says("TIME X4"));
    rig.time_factor = 4;
    assert_eq!(lamp(&rig.interior(), "TIME X4"), AMBER);
}

#[test]
fn only_the_gunner_has_a_third_display_and_it_can_fail_by_itself() {
    let mut rig = Rig::with([]);
    assert!(!rig.interior().says("NO TARGET"));
    assert_approved!("pilot", rig.interior().picture());
    rig.seat = Seat::Gunner;
    let screen = Layout::new(rig.size).display(Slot::Centre).screen;
    assert_eq!(rig.interior().cut(screen).words(), ["NO TARGET"]);
    assert_approved!("gunner", rig.interior().picture());
    rig.avionics.faults_mut().fail(System::CentreDisplay);
    rig.update();
    assert!(rig.interior().cut(screen).words().is_empty() && rig.interior().says("TSD"));
}

#[test]
fn a_small_frame_has_no_bezels_and_shades_only_the_corners_of_its_displays() {
    let mut rig = Rig { size: "320x240".parse().unwrap(), ..Rig::with([]) };
    let page = rig.page(Page::Off);
    let display = Layout::new(rig.size).display(LEFT);
    assert_eq!((display.case, display.buttons().count()), (display.screen, 0));
    let shaded: Vec<_> = page.area.points().filter(|&pixel| page.at(pixel) != DARK).collect();
    assert!(shaded.len() == 4 && shaded[0] == page.area.min && shaded[3] == page.area.max - 1);
}

#[test]
fn sunshine_brightens_the_frame_and_the_markings_shine_at_night() {
    let (rig, camera) = (Rig::with([]), Camera::new("640x480".parse().unwrap(), FIELD_OF_VIEW));
    let draw = |seating: Seating| {
        rig.draw(camera, |cockpit, list, readout| {
            cockpit.draw_interior(list, &camera, &seating, readout)
        })
    };
    let metal = |frame: &Frame| {
        frame
            .area
            .points()
            .map(|pixel| frame.at(pixel))
            .filter(|entry| ramps::COCKPIT.contains(entry))
            .map(u32::from)
            .sum::<u32>()
    };
    let (plain, sunlit) = (
        draw(Seating::default()),
        draw(Seating { sunshine: Vec3::new(0.0, -0.8, 0.6), ..Seating::default() }),
    );
    assert!(metal(&sunlit) > metal(&plain) + 20_000);
    let night = draw(Seating { is_backlit: true, ..Seating::default() });
    assert!(
        ramps::INSTRUMENTS.contains(&night.at(night.label("BRT").min))
            && !ramps::INSTRUMENTS.contains(&plain.at(plain.label("BRT").min))
    );
}

#[test]
fn no_daylight_shows_below_the_sill_whichever_way_the_head_turns() {
    for (seat, heading) in [Seat::Pilot, Seat::Gunner]
        .into_iter()
        .flat_map(|seat| [-130.0, -90.0, -45.0, 0.0, 45.0, 90.0].map(|heading| (seat, heading)))
    {
        let rig = Rig { seat, ..Rig::with([]) };
        let head = Attitude {
            pitch: Angle::from_degrees(-48.0),
            ..Attitude::level(Angle::from_degrees(heading))
        };
        let camera =
            Camera::new(rig.size, FIELD_OF_VIEW).placed(Vec3::ZERO, head.rotation().as_quat());
        let frame = rig.draw(camera, |cockpit, list, readout| {
            cockpit.draw_interior(list, &camera, &Seating::default(), readout)
        });
        assert_eq!(frame.marks(SKY), [], "{seat:?} at {heading}");
    }
}

#[track_caller]
fn assert_tidy(labels: &[Label], frame: Rectangle) {
    for (number, label) in labels.iter().enumerate() {
        assert_eq!(
            label.area.within(label.aperture),
            Some(label.area),
            "{label:?} leaves its aperture in {frame:?}"
        );
        let overlapped =
            labels[..number].iter().find(|other| other.area.within(label.area).is_some());
        assert_eq!(overlapped, None, "{label:?} overlaps it in {frame:?}");
    }
}

#[test]
fn no_text_overlaps_or_leaves_its_aperture_at_any_size() {
    let position = dvec3(900.0, 15_000.0, 9_000.0);
    let jet = Object {
        kind: Kind::Aircraft,
        position,
        velocity: DVec3::X * 340.0,
        ..vehicle(1, 0.0, 1.0)
    };
    let name = "A VERY LONG NAME THAT A MODDER GAVE TO AN AEROPLANE";
    let mut rig = Rig {
        name,
        message: name,
        time_factor: 8,
        incoming: Some(Decoy::Flare),
        ..Rig::with([jet])
    };
    (rig.flight.altitude, rig.flight.height, rig.flight.velocity) =
        (9_000.0, 8_000.0, dvec3(0.0, 80.0, -30.0));
    (rig.cues.solution, rig.cues.time_to_impact) = (Err(NoSolution::WrongTarget), Some(35.0));
    rig.route(&[[-70.0, 80.0], [-69.0, 80.0], [1.0, 1.0], [0.0, 2.4]]).turn([8.0, 3.0, 40.0]);
    rig.apply(Command::RadarMode(Domain::Air))
        .apply(Command::RadarRange(duskwing_avionics::Direction::Forward));
    rig.apply(Command::Lock).apply(Command::RadarFreeze);
    let notice = Some(Notice { title: "Crashed".into(), lines: vec!["x".repeat(60)] });

    for size in SIZES {
        rig.size = size.parse().unwrap();
        let (camera, frame) = (rig.camera(), Layout::new(rig.size).frame);
        for (seat, page) in
            Page::CYCLE.into_iter().flat_map(|page| [(Seat::Pilot, page), (Seat::Gunner, page)])
        {
            rig.seat = seat;
            rig.apply(Command::Show(Panel::Left, page)).apply(if seat == Seat::Pilot {
                Command::Safe
            } else {
                Command::Arm
            });
            rig.apply(Command::Arm).apply(if page == Page::Map {
                Command::Safe
            } else {
                Command::Arm
            });
            for visor in [Visor::Cockpit, Visor::Sight, Visor::Optics] {
                assert_tidy(
                    &rig.labels(|cockpit, list, readout| {
                        let mut labels = cockpit.draw_helmet(
                            list,
                            &camera,
                            (visor, rig.flight.pose.position),
                            readout,
                        );
                        if visor == Visor::Cockpit {
                            labels.extend(cockpit.draw_interior(
                                list,
                                &camera,
                                &Seating { axes: camera.axes(), ..Seating::default() },
                                readout,
                            ));
                        }
                        labels
                    }),
                    frame,
                );
            }
            assert_tidy(
                &rig.labels(|cockpit, list, readout| {
                    cockpit.draw_enlarged(list, &camera, LEFT, readout)
                }),
                frame,
            );
        }
        for captions in [
            Captions { notice: notice.clone(), ..Captions::default() },
            Captions { key_card: vec!["x".repeat(40); 16], ..Captions::default() },
        ] {
            assert_tidy(
                &rig.labels(|cockpit, list, _| cockpit.draw_captions(list, &camera, &captions)),
                frame,
            );
        }
    }
}

#[test]
fn any_frame_can_be_drawn_however_odd() {
    let shrunken = (1..40).map(|step| format!("{}x{}", 4 * step, 3 * step));
    for size in ["1x1", "3x200", "200x3", "700x1600"].map(String::from).into_iter().chain(shrunken)
    {
        let mut rig = Rig { size: size.parse().unwrap(), ..Rig::with([vehicle(1, 5.0, 1.0)]) };
        rig.route(&[[1e4, -1e4]]).arm(Weapon::Hellfire);
        for page in Page::all() {
            let frame = rig.apply(Command::Show(Panel::Left, page)).interior();
            assert!(size.len() < 6 || frame.marks(SKY).len() < rig.size.area(), "at {size}");
        }
        assert!(!rig.helmet(Visor::Optics).labels.is_empty());
    }
}

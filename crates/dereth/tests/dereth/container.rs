//! Blocks and directories, whole and damaged.

use std::io::Cursor;

use duskwing_dereth::{Choices, Dat, DaySky, Error, Id, Library};

use crate::builder::world::{DOME, world};
use crate::builder::{Layout, Put, Records};
use crate::support::{dat, library};

/// With sizes on both sides of the end of a block of 256.
fn records() -> Records {
    let record = |size: u32| {
        (0xf000_0000 - 7 * size, (0..size).map(|index| (index * 31 + size) as u8).collect())
    };
    Records((240..270).chain(500..510).map(record).collect())
}

fn patched(mut file: Vec<u8>, offset: usize, word: u32) -> Vec<u8> {
    file[offset..offset + 4].copy_from_slice(&word.put());
    file
}

fn refusal(file: Vec<u8>) -> String {
    let read_all = || -> Result<_, Error> {
        let mut dat = Dat::open(Cursor::new(file))?;
        dat.ids()?.into_iter().try_for_each(|id| dat.read(id).map(drop))
    };
    read_all().unwrap_err().to_string()
}

#[test]
fn every_record_is_found_whatever_the_tree_the_blocks_and_the_packing() {
    let (records, small) = (records(), Layout { block_size: 256, ..Layout::default() });
    let layouts = [
        small,
        Layout { slots: 2, ..small },
        Layout { slots: 5, no_child: 0xcdcd_cdcd, is_compressed: true, ..small },
    ];
    for mut dat in layouts.map(|layout| dat(layout.write(&records))) {
        assert!(dat.ids().unwrap().iter().map(|id| &id.0).eq(records.0.keys()));
        for (&id, bytes) in &records.0 {
            assert_eq!(
                [dat.read(Id(id)).unwrap(), dat.read(Id(id + 1)).unwrap()],
                [Some(bytes.clone()), None]
            );
        }
    }
}

#[test]
fn a_broken_chain_names_its_record() {
    // Its blocks are at 0x400, 0x800 and 0xc00, and the last of those is its first.
    let file = Records::default().add(0x0600_0001, vec![1; 3000]).file();
    let cases = [
        (0xc00, "loops"),
        (0, "fewer blocks"),
        (0x8000_0400, "free block"),
        (0x7000_0000, "cut off"),
    ];
    for (next, problem) in cases {
        let message = refusal(patched(file.clone(), 0x800, next));
        assert!(message.starts_with("record 0x06000001") && message.contains(problem), "{message}");
    }
    let packed = Layout { is_compressed: true, ..Layout::default() }
        .write(Records::default().add(1, vec![0; 9]));
    assert!(refusal(patched(packed.clone(), 0x404, 10)).contains("cannot be decompressed"));
    assert!(refusal(patched(packed, 0x404, u32::MAX)).contains("over the limit"));
}

#[test]
fn a_cycle_in_the_directory_or_a_cut_off_file_names_the_record_that_was_wanted() {
    let file = Layout { slots: 2, ..Layout::default() }.write(&records());
    let root = file.len() - 1024;
    let looped = patched(file.clone(), root + 4, root as u32);
    assert!(refusal(looped.clone()).contains("its directory forms a cycle"));
    assert!(refusal(patched(file.clone(), root + 4 + 62 * 4, 62)).contains("more than 61 entries"));
    for (file, problem) in [(looped, "cycle"), (file[..root].into(), "cut off")] {
        let message = dat(file).read(Id(5)).unwrap_err().to_string();
        assert!(message.contains(problem) && message.contains("record 0x00000005"), "{message}");
    }
}

#[test]
fn the_games_other_files_are_refused_by_name() {
    let of_kind = |kind| Layout { kind, ..Layout::default() }.write(&records());
    assert!(refusal(of_kind([2, 1])).contains("the cell file"));
    assert!(refusal(of_kind([3, 1])).contains("a language file"));
    assert!(refusal(patched(vec![0; 4096], 0x12c, 0x5442)).contains("an older DAT"));
    assert!(refusal(b"MZ".into()).contains("not an Asheron's Call DAT"));
    let message =
        Library::new(dat(of_kind(Layout::HIGH_RESOLUTION)), None).region().unwrap_err().to_string();
    assert!(message.contains("the high-resolution file"));
}

#[test]
fn a_missing_record_is_named_with_what_needs_it_and_spoils_only_its_own_group() {
    let mut records = world(2);
    records.0.remove(&0x0600_0006);
    let open = |group| DaySky::new(&mut library(&records), Choices { group, ..Choices::default() });
    let message = open(None).err().unwrap().to_string();
    assert_eq!(
        message,
        "record 0x06000006 is missing; it is needed by model 0x01000006, in day group 1 (Rainy)"
    );
    assert!(open(Some(0)).is_ok());
}

#[test]
fn no_damaged_or_shortened_record_brings_a_panic() {
    use duskwing_sky::authored::{AuthoredSky, Glimpse};

    let (whole, mut opened) = (world(1), 0);
    for (&id, bytes) in whole.0.iter().filter(|&(&id, _)| id >> 24 != 1 || id == DOME) {
        for start in (0..bytes.len() - 4)
            .step_by(4)
            .filter(|start| id >> 24 != 0x13 || !(28..1080).contains(start))
        {
            let word = [u32::MAX, 0, 0x7f80_0000][start / 4 % 3];
            for damaged in [patched(bytes.clone(), start, word), bytes[..start].into()] {
                if let Ok(sky) =
                    DaySky::new(&mut library(whole.clone().add(id, damaged)), Choices::default())
                {
                    opened += sky
                        .at(&Glimpse { seconds: 99.0, ..Glimpse::default() })
                        .layers
                        .len()
                        .min(1);
                }
            }
        }
    }
    assert!(opened > 100);
}

//! Blocks, and the tree of entries.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::{Put, Records, bytes};

const FIRST_BLOCK: usize = 0x400;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub block_size: usize,
    /// The most entries in a node.
    pub slots: usize,
    /// What a leaf has for its first child.
    pub no_child: u32,
    pub is_compressed: bool,
    /// The data set and its subset.
    pub kind: [u32; 2],
}

impl Default for Layout {
    fn default() -> Self {
        Self { block_size: 1024, slots: 61, no_child: 0, is_compressed: false, kind: [1, 0] }
    }
}

impl Layout {
    pub(crate) const HIGH_RESOLUTION: [u32; 2] = [1, 0x6946_6948];

    /// The first record's blocks come first, from its last to its first.
    pub(crate) fn write(self, records: &Records) -> Vec<u8> {
        let mut file = vec![0; FIRST_BLOCK];
        let mut entries = Vec::new();
        for (&id, plain) in &records.0 {
            let packed = self.is_compressed.then(|| {
                let mut packer = ZlibEncoder::new((plain.len() as u32).put(), Compression::fast());
                packer.write_all(plain).unwrap();
                packer.finish().unwrap()
            });
            let stored = packed.as_ref().unwrap_or(plain);
            entries.push([
                u32::from(self.is_compressed),
                id,
                self.chain(&mut file, stored),
                stored.len() as u32,
                0,
                0,
            ]);
        }
        let root = self.node(&mut file, &entries);
        let header =
            bytes![0x5442, self.block_size as u32, file.len() as u32, self.kind, [0; 3], root];
        file[0x140..][..header.len()].copy_from_slice(&header);
        file
    }

    fn chain(self, file: &mut Vec<u8>, bytes: &[u8]) -> u32 {
        bytes.chunks(self.block_size - 4).rev().fold(0, |next: u32, piece| {
            let block = file.len();
            file.extend(next.to_le_bytes());
            file.extend(piece);
            file.resize(block + self.block_size, 0xee);
            block as u32
        })
    }

    fn node(self, file: &mut Vec<u8>, entries: &[[u32; 6]]) -> u32 {
        let (mut children, mut own) = (vec![self.no_child], entries.to_vec());
        if entries.len() > self.slots {
            let each = entries.len() / (self.slots + 1) + 1;
            own = entries.iter().skip(each).step_by(each + 1).copied().collect();
            let under = |child: usize| {
                &entries[child * (each + 1)..entries.len().min(child * (each + 1) + each)]
            };
            children = (0..=own.len()).map(|child| self.node(file, under(child))).collect();
        }
        let count = own.len() as u32;
        children.resize(62, 0xdead_beef);
        own.resize(61, [0xdead_beef; 6]);
        self.chain(file, &bytes![children, count, own])
    }
}

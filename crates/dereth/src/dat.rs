//! The container: a tree of entries, and chains of blocks. It is read by seeking.

use std::collections::BTreeSet;
use std::io::{Read, SeekFrom};

use duskwing_assets::Stream;
use flate2::read::ZlibDecoder;

use crate::{Error, Id};

const MAGIC: u32 = 0x5442;
/// Where the header is, and where it was in the first years.
const HEADER: usize = 0x140;
const OLD_HEADER: usize = 0x12c;
const HIGH_RESOLUTION: u32 = u32::from_le_bytes(*b"HiFi");
/// A node is the offsets of its children, a count, and the slots of its entries.
const SLOTS: usize = 61;
const ENTRY_WORDS: usize = 6;
const NODE_BYTES: usize = 4 * (SLOTS + 2 + SLOTS * ENTRY_WORDS);
/// What a node with no children has for its first.
const NO_CHILD: [u32; 2] = [0, 0xcdcd_cdcd];
const FREE_BLOCK: u32 = 1 << 31;
const COMPRESSED: u32 = 1;
/// The patch level, which is no part of the game's content.
const ITERATIONS: Id = Id(0xffff_0001);
/// Enough for the largest texture.
const MAX_RECORD: u32 = 257 << 20;

/// Which of the two files that hold a sky a DAT is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The one with everything.
    Portal,
    /// The one with sharper textures.
    HighResolution,
}

/// An open DAT file.
pub struct Dat {
    file: Box<dyn Stream>,
    length: u64,
    block_size: u32,
    root: u32,
    role: Role,
}

struct Node {
    /// One more than its entries, or none.
    children: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    id: Id,
    is_compressed: bool,
    first_block: u32,
    size: u32,
}

/// Why a chain cannot be followed.
enum Break {
    Damage(&'static str),
    Io(std::io::Error),
}

impl Dat {
    /// So many of a file's first bytes are enough for [`is_dat`](Self::is_dat).
    pub const HEAD: usize = HEADER + 4 * 9;

    /// Whether a file that begins so is a DAT of any age.
    pub fn is_dat(head: &[u8]) -> bool {
        [HEADER, OLD_HEADER]
            .iter()
            .any(|&start| head.get(start..start + 4) == Some(&MAGIC.to_le_bytes()))
    }

    /// Reads its header.
    ///
    /// # Errors
    ///
    /// If it is not a portal or high-resolution file of the game's later years.
    pub fn open(mut file: impl Stream + 'static) -> Result<Self, Error> {
        let (length, mut head) = (file.seek(SeekFrom::End(0))?, Vec::new());
        file.rewind()?;
        file.by_ref().take(Self::HEAD as u64).read_to_end(&mut head)?;
        let [MAGIC, block_size, _, data_set, subset, _, _, _, root] =
            words(head.get(HEADER..).unwrap_or_default())[..]
        else {
            return Err(if !Self::is_dat(&head) {
                Error::NotADat
            } else if head.len() < Self::HEAD {
                Error::Directory("is cut off".into())
            } else {
                Error::Old
            });
        };
        match data_set {
            2 => return Err(Error::OtherFile("the cell file, client_cell_1.dat")),
            3 => return Err(Error::OtherFile("a language file")),
            _ if length > 1 << 32 => return Err(Error::TooLarge),
            _ if !(64..=1 << 20).contains(&block_size) => {
                return Err(Error::Directory(format!("has blocks of {block_size} bytes")));
            }
            _ => {}
        }
        let role = if subset == HIGH_RESOLUTION { Role::HighResolution } else { Role::Portal };
        Ok(Self { file: Box::new(file), length, block_size, root, role })
    }

    /// Which file it is.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Those of all its records, in order.
    ///
    /// # Errors
    ///
    /// If its directory is damaged.
    pub fn ids(&mut self) -> Result<Vec<Id>, Error> {
        let (mut ids, mut waiting, mut seen) = (Vec::new(), vec![self.root], BTreeSet::new());
        while let Some(offset) = waiting.pop() {
            let node = self.node(offset, &mut seen)?;
            ids.extend(node.entries.iter().map(|entry| entry.id).filter(|&id| id != ITERATIONS));
            waiting.extend(node.children);
        }
        ids.sort();
        Ok(ids)
    }

    /// A record's bytes, if it has that record.
    ///
    /// # Errors
    ///
    /// If the record or the way to it is damaged.
    pub fn read(&mut self, id: Id) -> Result<Option<Vec<u8>>, Error> {
        let found = self
            .find(id)
            .map_err(|cause| Error::Needed { user: format!("record {id}"), cause: cause.into() });
        let Some(entry) = found? else { return Ok(None) };
        let too_large =
            || Error::record(id, format!("is over the limit of {} MiB", MAX_RECORD >> 20));
        if entry.size > MAX_RECORD {
            return Err(too_large());
        }
        let bytes = self
            .chain(entry.first_block, entry.size as usize)
            .map_err(|cause| cause.or(|damage| Error::record(id, damage)))?;
        if !entry.is_compressed {
            return Ok(Some(bytes));
        }
        let (size, packed) =
            bytes.split_first_chunk().ok_or_else(|| Error::record(id, "is cut off"))?;
        let (size, mut plain) = (u32::from_le_bytes(*size), Vec::new());
        if size > MAX_RECORD {
            return Err(too_large());
        }
        match ZlibDecoder::new(packed).take(size.into()).read_to_end(&mut plain) {
            Ok(length) if length == size as usize => Ok(Some(plain)),
            _ => Err(Error::record(id, "cannot be decompressed")),
        }
    }

    fn find(&mut self, id: Id) -> Result<Option<Entry>, Error> {
        let (mut offset, mut seen) = (self.root, BTreeSet::new());
        loop {
            let node = self.node(offset, &mut seen)?;
            match node.entries.binary_search_by_key(&id, |entry| entry.id) {
                Ok(slot) => return Ok(Some(node.entries[slot])),
                Err(_) if node.children.is_empty() => return Ok(None),
                Err(slot) => offset = node.children[slot],
            }
        }
    }

    fn node(&mut self, offset: u32, seen: &mut BTreeSet<u32>) -> Result<Node, Error> {
        let bad = |problem: &str| Error::Directory(format!("{problem}, at offset {offset:#x}"));
        if !seen.insert(offset) {
            return Err(bad("forms a cycle"));
        }
        let words = words(&self.chain(offset, NODE_BYTES).map_err(|cause| cause.or(bad))?);
        let (children, count, slots) =
            (&words[..=SLOTS], words[SLOTS + 1] as usize, &words[SLOTS + 2..]);
        let slots = slots
            .as_chunks::<ENTRY_WORDS>()
            .0
            .get(..count)
            .ok_or_else(|| bad("has a node of more than 61 entries"))?;
        let entry = |&[flags, id, first_block, size, ..]: &[u32; ENTRY_WORDS]| Entry {
            id: Id(id),
            is_compressed: flags & COMPRESSED != 0,
            first_block,
            size,
        };
        Ok(Node {
            children: if NO_CHILD.contains(&children[0]) {
                Vec::new()
            } else {
                children[..=count].into()
            },
            entries: slots.iter().map(entry).collect(),
        })
    }

    /// Each block begins with the offset of the next.
    fn chain(&mut self, mut block: u32, size: usize) -> Result<Vec<u8>, Break> {
        let (mut bytes, mut seen, mut buffer) = (Vec::new(), BTreeSet::new(), Vec::new());
        while bytes.len() < size {
            buffer.resize((size - bytes.len() + 4).min(self.block_size as usize), 0);
            if u64::from(block) + buffer.len() as u64 > self.length {
                let is_free =
                    block & FREE_BLOCK != 0 && u64::from(block & !FREE_BLOCK) < self.length;
                return Err(Break::Damage(if is_free {
                    "runs into a free block"
                } else {
                    "is cut off by the end of the file"
                }));
            } else if block == 0 {
                return Err(Break::Damage("has fewer blocks than its size needs"));
            } else if !seen.insert(block) {
                return Err(Break::Damage("has a chain of blocks that loops"));
            }
            self.file
                .seek(SeekFrom::Start(block.into()))
                .and_then(|_| self.file.read_exact(&mut buffer))
                .map_err(Break::Io)?;
            block = words(&buffer[..4])[0];
            bytes.extend(&buffer[4..]);
        }
        Ok(bytes)
    }
}

impl Break {
    fn or(self, damaged: impl FnOnce(&str) -> Error) -> Error {
        match self {
            Self::Damage(damage) => damaged(damage),
            Self::Io(error) => error.into(),
        }
    }
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

//! Meshes, and the models that are put together from them.

use serde::Serialize;

use super::cursor::{Cursor, Parsed, Take, stored_in_order};
use super::{Hook, Id};

const SPHERE: usize = 16;
const PLANE: usize = 16;
const FRAME: usize = 28;
/// The pose in which a model stands about.
const RESTING: u32 = 101;

/// A mesh.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GfxObj {
    /// What its polygons are painted with.
    pub surfaces: Vec<Id>,
    /// Their corners.
    pub vertices: Vec<Vertex>,
    /// Those that can be touched.
    pub physics_polygons: Vec<Polygon>,
    /// Those that can be seen.
    pub polygons: Vec<Polygon>,
    /// Its [`Degrade`] record.
    pub degrade: Option<Id>,
}

impl Take for GfxObj {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let flags: u32 = cursor.take()?;
        let (surfaces, _kind, vertices): (_, u32, _) =
            (cursor.packed_list()?, cursor.take()?, cursor.take()?);
        let physics_polygons = polygons_and_tree(cursor, flags & 1 != 0, Tree::Physics)?;
        let _sort_centre: [f32; 3] = cursor.take()?;
        let polygons = polygons_and_tree(cursor, flags & 2 != 0, Tree::Drawing)?;
        Ok(Self {
            surfaces,
            vertices,
            physics_polygons,
            polygons,
            degrade: cursor.take_if(flags & 8 != 0)?.and_then(Id::some),
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tree {
    Physics,
    Drawing,
}

/// What is left to pass of a node of a tree.
enum Pending {
    Node,
    End,
    EndOfPortal,
}

/// A sky needs no tree, but the only way past one is through it.
fn polygons_and_tree(cursor: &mut Cursor, is_there: bool, tree: Tree) -> Parsed<Vec<Polygon>> {
    if !is_there {
        return Ok(Vec::new());
    }
    let (polygons, mut pending) = (cursor.packed_list()?, vec![Pending::Node]);
    while let Some(next) = pending.pop() {
        match next {
            Pending::Node => match &cursor.take::<u32>()?.to_be_bytes() {
                b"LEAF" if tree == Tree::Drawing => cursor.skip(4)?,
                b"LEAF" => cursor.skip(8 + SPHERE).and_then(|()| cursor.skip_list(2))?,
                tag => {
                    cursor.skip(PLANE)?;
                    pending.push(if tag == b"PORT" { Pending::EndOfPortal } else { Pending::End });
                    pending.extend((0..children(*tag)).map(|_| Pending::Node));
                }
            },
            Pending::End if tree == Tree::Physics => cursor.skip(SPHERE)?,
            Pending::End => cursor.skip(SPHERE).and_then(|()| cursor.skip_list(2))?,
            Pending::EndOfPortal => {
                cursor.skip(SPHERE)?;
                let (polygons, portals): (u32, u32) = (cursor.take()?, cursor.take()?);
                cursor.skip((polygons as usize).saturating_mul(2))?;
                cursor.skip((portals as usize).saturating_mul(4))?;
            }
        }
    }
    Ok(polygons)
}

fn children(tag: [u8; 4]) -> usize {
    match &tag {
        b"BPnn" | b"BPIn" | b"BpIN" | b"BpnN" => 1,
        b"BPIN" | b"BPnN" | b"PORT" => 2,
        _ => 0,
    }
}

/// A corner.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Vertex {
    /// What polygons know it by.
    pub key: u16,
    /// Where it is.
    pub position: [f32; 3],
    /// Which way it faces.
    pub normal: [f32; 3],
    /// The places in a texture that its polygons choose among.
    pub uvs: Vec<[f32; 2]>,
}

impl Take for Vertex {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let (key, count): (_, u16) = (cursor.take()?, cursor.take()?);
        Ok(Self {
            key,
            position: cursor.take()?,
            normal: cursor.take()?,
            uvs: cursor.several(count.into())?,
        })
    }
}

/// A convex polygon.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Polygon {
    /// Unless this is zero, the front's texture repeats.
    pub stipple: u8,
    /// 0 for a front alone, 1 for a back that is the same, and 2 for a back of its own.
    pub sides: u32,
    /// The keys of its corners, anticlockwise from the front.
    pub vertices: Vec<u16>,
    /// Its front.
    pub front: Face,
    /// Its back, if that is its own.
    pub back: Option<Face>,
}

/// How one side of a polygon is painted.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Face {
    /// A place in the mesh's list.
    pub surface: u16,
    /// For each corner, a place in that vertex's list. There may be none.
    pub uvs: Vec<u8>,
}

impl Take for Polygon {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let (_key, count, stipple, sides): (u16, u8, u8, u32) =
            (cursor.take()?, cursor.take()?, cursor.take()?, cursor.take()?);
        let (front, back, vertices) =
            (cursor.take()?, cursor.take()?, cursor.several(count.into())?);
        let mut face = |surface, has_no_uvs: u8| {
            cursor
                .several(if stipple & has_no_uvs == 0 { count.into() } else { 0 })
                .map(|uvs| Face { surface, uvs })
        };
        Ok(Self {
            stipple,
            sides,
            vertices,
            front: face(front, 4)?,
            back: (sides == 2).then(|| face(back, 8)).transpose()?,
        })
    }
}

/// Meshes that make one model.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Setup {
    /// Each a [`GfxObj`].
    pub parts: Vec<Id>,
    /// Their sizes, if they have any.
    pub scales: Vec<[f32; 3]>,
    /// Where each rests in the model, if it says.
    pub frames: Vec<Frame>,
    /// The [`Script`](super::Script) that it plays when it appears.
    pub script: Option<Id>,
}

impl Take for Setup {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let (flags, parts): (u32, Vec<Id>) = (cursor.take()?, cursor.take()?);
        let for_each_part_if = |flag: u32| if flags & flag == 0 { 0 } else { parts.len() };
        let (_parents, scales): (Vec<u32>, _) =
            (cursor.several(for_each_part_if(1))?, cursor.several(for_each_part_if(2))?);
        for _holding_places_and_connections in 0..2 {
            cursor.skip_list(8 + FRAME)?;
        }
        let (mut frames, mut chosen) = (Vec::new(), None);
        for _ in 0..cursor.take::<u32>()? {
            let (key, pose, _hooks): (u32, _, Vec<Hook>) =
                (cursor.take()?, cursor.several(parts.len())?, cursor.take()?);
            if key == RESTING || key == 0 && chosen != Some(RESTING) {
                (frames, chosen) = (pose, Some(key));
            }
        }
        let (cylinder, heights, light) = (20, 16, 4 + FRAME + 16);
        cursor.skip_list(cylinder)?;
        cursor.skip_list(SPHERE)?;
        cursor.skip(heights + 2 * SPHERE)?;
        cursor.skip_list(light)?;
        let (_animation, script): (Id, Id) = (cursor.take()?, cursor.take()?);
        Ok(Self { parts, scales, frames, script: script.some() })
    }
}

stored_in_order! {
    /// A place and a turn.
    pub struct Frame {
        /// The place.
        pub origin: [f32; 3],
        /// A quaternion, as w, x, y, z.
        pub orientation: [f32; 4],
    }

    /// What stands in for a mesh at each distance.
    pub struct Degrade {
        /// The nearest first.
        pub levels: Vec<DegradeLevel>,
    }

    /// One of those.
    pub struct DegradeLevel {
        /// A [`GfxObj`], or nothing.
        pub mesh: Id,
        /// 1 stays as it is, 2 faces the viewer, and 3, 4 and 5 turn only about x, y or z.
        pub mode: u32,
        /// The least, the best and the greatest.
        pub distances: [f32; 3],
    }
}

//! Writing DAT files. The program's tests and the `large_dat` example use this too.

#![allow(dead_code, reason = "each of its users needs a different part")]

#[path = "builder/container.rs"]
mod container;
#[path = "builder/world.rs"]
pub(crate) mod world;

use std::collections::BTreeMap;

pub(crate) use self::container::Layout;

pub(crate) const REGION: u32 = 0x1300_0000;
pub(crate) const ARGB: u32 = 21;
pub(crate) const WHITE: u32 = 0xffff_ffff;

/// Something with a little-endian form.
pub(crate) trait Put {
    fn put(&self) -> Vec<u8>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Put for $number {
            fn put(&self) -> Vec<u8> {
                self.to_le_bytes().into()
            }
        }
    )*};
}
numbers!(u8, u16, u32, i32, f32, f64);

impl<T: Put> Put for [T] {
    fn put(&self) -> Vec<u8> {
        self.iter().flat_map(Put::put).collect()
    }
}

impl<T: Put, const N: usize> Put for [T; N] {
    fn put(&self) -> Vec<u8> {
        self[..].put()
    }
}

impl<T: Put> Put for Vec<T> {
    fn put(&self) -> Vec<u8> {
        self[..].put()
    }
}

/// Values end to end.
macro_rules! bytes {
    ($($value:expr),* $(,)?) => { [$($crate::builder::Put::put(&$value)),*].concat() };
}
pub(crate) use bytes;

pub(crate) fn list<T: Put>(items: &[T]) -> Vec<u8> {
    [(items.len() as u32).put(), items.put()].concat()
}

pub(crate) fn packed(count: usize) -> Vec<u8> {
    match count {
        ..0x80 => vec![count as u8],
        0x80..0x4000 => (count as u16 | 0x8000).to_be_bytes().into(),
        _ => bytes![0xc0_u8, (count >> 16) as u8, count as u16],
    }
}

/// It must start on a multiple of four. Its padding is junk.
pub(crate) fn text(text: &[u8]) -> Vec<u8> {
    let length = u16::try_from(text.len())
        .map_or_else(|_| bytes![u16::MAX, text.len() as u32], |short| short.put());
    let mut bytes = [&length, text].concat();
    bytes.resize(bytes.len().next_multiple_of(4), 0xab);
    bytes
}

/// A corner's position and its place in the texture.
pub(crate) type Corner = ([f32; 3], [f32; 2]);

/// A mesh whose polygons each have their own vertices, which face the origin. `style` is the stipple
/// and the sides of them all.
pub(crate) fn mesh(
    id: u32,
    surface: u32,
    polygons: &[Vec<Corner>],
    (stipple, sides): (u8, u32),
    degrade: u32,
) -> Vec<u8> {
    let (mut vertices, mut faces) = (Vec::new(), Vec::new());
    for polygon in polygons {
        let keys: Vec<u16> =
            (vertices.len()..).take(polygon.len()).map(|index| 1000 - index as u16).collect();
        for (&key, &(position, uv)) in keys.iter().zip(polygon) {
            let length = position.iter().map(|along| along * along).sum::<f32>().sqrt();
            vertices.push(bytes![
                key,
                2_u16,
                position,
                position.map(|along| -along / length),
                uv,
                [0.25_f32; 2]
            ]);
        }
        let back = vec![1_u8; if sides == 2 { keys.len() } else { 0 }];
        faces.push(bytes![
            faces.len() as u16,
            keys.len() as u8,
            stipple,
            sides,
            [0_u16; 2],
            keys,
            vec![0_u8; keys.len()],
            back
        ]);
    }
    bytes![
        id,
        10,
        packed(1),
        surface,
        1,
        list(&vertices),
        [0; 3],
        packed(faces.len()),
        faces,
        *b"FAEL",
        0,
        degrade
    ]
}

/// A wall so far to the north and twice as wide, with its front to the eye.
pub(crate) fn wall(distance: f32) -> Vec<Corner> {
    [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]]
        .map(|[u, v]| ([(2.0 * u - 1.0) * distance, distance, (1.0 - 2.0 * v) * distance], [u, v]))
        .into()
}

pub(crate) const STILL: [f32; 7] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0];

/// With no parts.
pub(crate) fn setup(id: u32, script: u32) -> Vec<u8> {
    bytes![id, [0; 7], [0; 12], [0; 2], script, [0; 3]]
}

/// Each hook is its start, its type and what follows that.
pub(crate) fn script(id: u32, hooks: &[(f64, u32, Vec<u8>)]) -> Vec<u8> {
    bytes![
        id,
        list(
            &hooks
                .iter()
                .map(|(start, kind, rest)| bytes![*start, *kind, 0, *rest])
                .collect::<Vec<_>>()
        )
    ]
}

/// The rest of a hook that starts an emitter at a place.
pub(crate) fn emit(emitter: u32, place: [f32; 3], handle: u32) -> Vec<u8> {
    bytes![emitter, -1, place, [1.0_f32, 0.0, 0.0, 0.0], handle]
}

#[derive(Clone, Copy)]
pub(crate) struct Emitter {
    pub kind: u32,
    pub motion: u32,
    pub birthrate: f64,
    /// At once, at first, and in all.
    pub counts: [u32; 3],
    /// Of the emitter, and then of a particle with its spread.
    pub seconds: [f64; 3],
    /// The offset, A, B and C, each with its range.
    pub vectors: [[f32; 5]; 4],
    pub scale: [f32; 3],
    pub translucency: [f32; 3],
}

impl Emitter {
    /// One particle that stays for a day.
    pub(crate) const SINGLE: Self = Self {
        kind: 1,
        motion: 1,
        birthrate: 1.0,
        counts: [1, 1, 0],
        seconds: [0.0, 8_000.0, 0.0],
        vectors: [[0.0; 5]; 4],
        scale: [1.0, 1.0, 0.0],
        translucency: [0.0; 3],
    };

    pub(crate) fn record(self, id: u32, mesh: u32) -> Vec<u8> {
        let Self { kind, motion, birthrate, counts, seconds, vectors, scale, translucency } = self;
        bytes![
            id,
            0,
            kind,
            motion,
            0,
            mesh,
            birthrate,
            counts,
            seconds,
            vectors,
            scale,
            translucency,
            1
        ]
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Object {
    pub window: [f32; 2],
    pub angles: [f32; 2],
    pub velocity: [f32; 2],
    pub model: u32,
    pub properties: u32,
}

impl Object {
    pub(crate) fn of(model: u32) -> Self {
        Self { model, ..Self::default() }
    }
}

#[derive(Clone)]
pub(crate) struct Keyframe {
    pub begin: f32,
    /// Brightness, heading and pitch; and colour.
    pub sun: ([f32; 3], u32),
    pub ambient: (f32, u32),
    pub fog: Option<([f32; 2], u32)>,
    /// An object, another model, and rotate, transparent, luminosity and brightness.
    pub changes: Vec<(u32, u32, [f32; 4])>,
}

impl Keyframe {
    /// Under it, everything has the colours of its texture.
    pub(crate) fn plain(begin: f32) -> Self {
        Self {
            begin,
            sun: ([0.0; 3], WHITE),
            ambient: (1.0, WHITE),
            fog: None,
            changes: Vec::new(),
        }
    }
}

pub(crate) type Group<'a> = (&'a [u8], Vec<Object>, Vec<Keyframe>);

/// With the game's own calendar, and sounds after its sky.
pub(crate) fn region(groups: &[Group]) -> Vec<u8> {
    let object = |own: &Object| {
        bytes![own.window, own.angles, own.velocity, own.model, 0x3300_dead_u32, own.properties]
    };
    let keyframe = |own: &Keyframe| {
        let ((fog, fog_colour), changes) = (own.fog.unwrap_or_default(), own.changes.iter());
        let changes: Vec<_> =
            changes.map(|(object, model, values)| bytes![*object, *model, *values]).collect();
        bytes![
            own.begin,
            own.sun.0,
            own.sun.1,
            own.ambient.0,
            own.ambient.1,
            fog,
            fog_colour,
            u32::from(own.fog.is_some()),
            list(&changes)
        ]
    };
    let group = |(name, objects, keyframes): &Group| {
        let (objects, keyframes): (Vec<_>, Vec<_>) =
            (objects.iter().map(object).collect(), keyframes.iter().map(keyframe).collect());
        bytes![5.0_f32, text(name), list(&objects), list(&keyframes)]
    };
    let hours: Vec<_> = (0..16_u8)
        .map(|hour| bytes![f32::from(hour) / 16.0, u32::from(hour < 4), text(b"hour")])
        .collect();
    let calendar = bytes![
        3600.0_f64,
        10,
        7620.0_f32,
        360,
        text(b"P.Y."),
        list(&hours),
        list(&[text(b"day")]),
        0
    ];
    let sounds_and_scenes =
        bytes![list(&[bytes![1, list(&[[7; 5]])]]), list(&[bytes![1, list(&[2, 3])]])];
    let groups: Vec<_> = groups.iter().map(group).collect();
    bytes![
        REGION,
        1,
        3,
        text(b"Testing"),
        [0_u8; 1056],
        calendar,
        0x13,
        [0.8_f64, 15.0],
        list(&groups),
        sounds_and_scenes
    ]
}

/// A file's records, by their ids.
#[derive(Clone, Default)]
pub(crate) struct Records(pub BTreeMap<u32, Vec<u8>>);

impl Records {
    pub(crate) fn add(&mut self, id: u32, record: Vec<u8>) -> &mut Self {
        self.0.insert(id, record);
        self
    }

    /// Adds a surface with a texture and a picture, which all have the same number. Its values are
    /// translucency, luminosity and diffuse, and its texels `0xAARRGGBB`.
    pub(crate) fn surface(
        &mut self,
        number: u32,
        flags: u32,
        values: [f32; 3],
        width: u32,
        texels: &[u32],
    ) -> u32 {
        let [surface, texture, image] = [0x08, 0x05, 0x06].map(|kind| kind << 24 | number);
        self.add(surface, bytes![flags, texture, 0, values])
            .add(texture, bytes![texture, 0, 2_u8, list(&[image])]);
        self.add(
            image,
            bytes![image, 0, width, texels.len() as u32 / width, ARGB, list(&texels.put())],
        );
        surface
    }

    /// Adds a wall 1,000 m to the north with such a surface of one texel, and returns its id.
    pub(crate) fn wall(&mut self, number: u32, flags: u32, values: [f32; 3], texel: u32) -> u32 {
        let (id, surface) =
            (0x0100_0000 | number, self.surface(number, flags, values, 1, &[texel]));
        self.add(id, mesh(id, surface, &[wall(1_000.0)], (0, 0), 0));
        id
    }

    pub(crate) fn file(&self) -> Vec<u8> {
        Layout::default().write(self)
    }
}

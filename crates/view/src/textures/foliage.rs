//! Pictures of foliage, lit from above. One texel gives both the shade and the outline.

use std::iter::successors;

use duskwing_math::{Angle, Random, Vec2, Vec3, ivec2, noise, vec2, vec3};
use duskwing_raster::Texture;

const SIDE: usize = Texture::SIDE;
const LEVELS: usize = 6;
/// The texel outside the outline, and the darkest one inside it.
const EMPTY: f32 = -4.0;
const DARKEST: f32 = -2.8;
/// With a fray of one, this coverage draws exactly what is inside the outline.
pub(crate) const FOLIAGE_COVERAGE: f32 = -EMPTY;

/// The circle that the crown fills. It is small enough for a triangle around it to fit the texture.
pub(crate) const CROWN_CENTRE: Vec2 = vec2(128.0, 160.0);
pub(crate) const CROWN_RADIUS: f32 = 70.0;
/// The triangle that holds the spire: left, right and top.
pub(crate) const SPIRE: [Vec2; 3] = [vec2(28.0, 244.0), vec2(228.0, 244.0), vec2(128.0, 6.0)];

/// A round crown of leafy clumps.
pub(crate) fn crown() -> Texture {
    const SKYLIGHT: Vec3 = vec3(0.0, -0.85, 0.5);

    let mut random = Random::new(11);
    let mut in_ball = || loop {
        let point = vec3(random.between(-1.0, 1.0), random.between(-1.0, 1.0), random.unit());
        if (0.5..1.0).contains(&point.length()) {
            return (point.normalize(), random.unit());
        }
    };
    let clumps: Vec<(Vec3, f32)> = (0..44)
        .map(|_| in_ball())
        .map(|(outward, size)| (outward * vec3(0.66, 0.62, 0.66), 0.17 + 0.14 * size))
        .chain([(Vec3::ZERO, 0.66)])
        .collect();

    picture(|texel| {
        let leaves = vec2(noise::fractal(1, texel / 5.0, 2), noise::fractal(2, texel / 5.0, 2));
        let leaf = noise::smooth(5, noise::next_octave(texel / 4.6));
        let point = (texel - CROWN_CENTRE + leaves * 2.6) / CROWN_RADIUS;
        let hits = clumps.iter().filter_map(|&(centre, radius)| {
            let offset = point - centre.truncate();
            let rise = radius * radius - offset.length_squared();
            (rise > 0.0)
                .then(|| (centre + offset.extend(rise.sqrt()), offset.extend(rise.sqrt()) / radius))
        });
        let (surface, normal) = hits.max_by(|a, b| a.0.z.total_cmp(&b.0.z))?;
        let exposure = (surface.length() - 0.85) * 3.2;
        Some(
            1.15 * normal.dot(SKYLIGHT)
                + 1.25 * surface.dot(SKYLIGHT)
                + exposure
                + 0.3 * leaves.y
                + 0.55 * leaf
                - 0.65,
        )
    })
}

/// A fir: tiers of drooping boughs, each shading the top of the one below.
pub(crate) fn spire() -> Texture {
    const TIERS: f32 = 8.0;

    let [left, right, top] = SPIRE;
    picture(|texel| {
        let down = (texel.y - top.y) / (left.y - top.y);
        let across = (texel.x - top.x) / (right.x - top.x);
        let needles = noise::fractal(3, texel / vec2(5.0, 7.0), 2);
        let boughs = noise::smooth(4, vec2(across / (down + 0.15) * 3.5, down * TIERS));
        let droop = down + 0.035 * boughs + 0.012 * needles + 0.07 * across * across;
        let within_tier = (droop * (1.0 - 0.25 * droop) * TIERS / 0.75).fract();
        let reach = down * (0.62 + 0.36 * within_tier);
        let edge = across.abs() / reach.max(0.001);
        (down > 0.0 && droop < 0.975 && edge < 1.0)
            .then_some(2.3 * within_tier - 1.0 + 0.45 * needles + 0.5 * edge - 1.1 * down)
    })
}

/// A fir from above: boughs that fan out from the trunk. It fills the crown's circle.
pub(crate) fn whorl() -> Texture {
    const BOUGHS: f32 = 11.0;

    picture(|texel| {
        let point = (texel - CROWN_CENTRE) / CROWN_RADIUS;
        let turns =
            Angle::atan2(point.y.into(), point.x.into()).unsigned().degrees() as f32 / 360.0;
        let needles = noise::fractal(6, texel / 4.0, 2);
        let off_bough = ((turns * BOUGHS).fract() * 2.0 - 1.0).abs();
        let longest = 0.86 + 0.1 * noise::white(7, ivec2((turns * BOUGHS) as i32, 0));
        let out = point.length() / (longest - 0.42 * off_bough + 0.04 * needles);
        (out < 1.0).then_some(1.6 * out - 1.7 * off_bough + 0.45 * needles - 0.3)
    })
}

/// The head of a palm: fronds that arch out and droop. It fills the crown's circle.
pub(crate) fn fronds() -> Texture {
    const FRONDS: u32 = 15;
    const STEPS: u32 = 24;

    let mut random = Random::new(12);
    let mut spine = Vec::new();
    for frond in (0..FRONDS).map(|frond| frond * 7 % FRONDS) {
        let bearing = Angle::from_degrees(f64::from(frond) * 300.0 / f64::from(FRONDS - 1) - 150.0);
        let outward = vec2(bearing.sin() as f32, -bearing.cos() as f32) * random.between(0.8, 0.95);
        let outward = outward.with_y(outward.y.min(0.42) * 1.15);
        spine.extend(
            (1..=STEPS)
                .map(|step| step as f32 / STEPS as f32)
                .map(|along| (outward * along + Vec2::Y * 0.4 * along * along, along, -outward.y)),
        );
    }
    picture(|texel| {
        let point = (texel - CROWN_CENTRE) / CROWN_RADIUS;
        let leaflets = noise::smooth(8, texel / vec2(2.4, 7.0));
        spine.iter().rev().filter(|_| point.length_squared() < 1.0).find_map(
            |&(middle, along, lift)| {
                let width = 0.03 + 0.36 * along * (1.0 - along) * (1.0 + 0.45 * leaflets);
                let offset = (point - middle) / width;
                (offset.length_squared() < 1.0)
                    .then_some(1.3 * along + 0.7 * lift - 0.9 * offset.y - 0.9)
            },
        )
    })
}

/// Shade and outline are averaged apart, so that a distant tree keeps its size and its colour.
fn picture(shade: impl Fn(Vec2) -> Option<f32>) -> Texture {
    let texels: Vec<Option<f32>> = (0..SIDE * SIDE)
        .map(|index| shade(vec2((index % SIDE) as f32, (index / SIDE) as f32)))
        .collect();
    let chain = |value: fn(&Option<f32>) -> f32| -> Vec<Vec<f32>> {
        let finest = texels.iter().map(value).collect();
        successors(Some(finest), |level: &Vec<f32>| Some(Texture::next_level(level)))
            .take(LEVELS)
            .collect()
    };
    let outline = chain(|texel| f32::from(texel.is_some()));
    let weighted = chain(|texel| texel.unwrap_or(0.0).max(DARKEST));
    Texture::from_fn(LEVELS, |level, u, v| match outline[level][v * SIDE + u] {
        ..0.45 => EMPTY,
        filled => weighted[level][v * SIDE + u] / filled,
    })
}

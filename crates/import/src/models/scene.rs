//! A file's tree of nodes, flattened into parts and triangles.

use duskwing_math::Vec3;
use duskwing_world::model::{Joint, Part};
use gltf::{Node, Semantic};

use super::affine::Affine;
use super::document::Document;
use super::primitive::{self, Vertices};
use super::surface::Painter;
use super::{GltfError, MAX_NESTING, MAX_TRIANGLES, Soup};

/// Primitives may share one long list of vertices, and each reads all of it.
const MAX_VERTICES_READ: usize = 16 * MAX_TRIANGLES;

/// Where the nodes of the scene are at rest.
struct Tree<'a> {
    /// For every node of the file, once it has been reached.
    transforms: Vec<Option<Affine>>,
    /// The nodes that have meshes, and the part that each belongs to.
    instances: Vec<(Node<'a>, usize)>,
    parts: Vec<Part>,
}

/// Every triangle of the default scene, or else of the first, in the file's own axes.
pub(super) fn gather(document: &Document) -> Result<Soup, GltfError> {
    let gltf = &document.gltf;
    let mut tree = Tree {
        transforms: vec![None; gltf.nodes().len()],
        instances: Vec::new(),
        parts: vec![Part::BODY],
    };
    for root in gltf.default_scene().or(gltf.scenes().next()).iter().flat_map(gltf::Scene::nodes) {
        tree.visit(&root, Affine::IDENTITY, 0, 1)?;
    }
    let primitives = || {
        tree.instances.iter().flat_map(|(node, part)| {
            let primitives = node.mesh().into_iter().flat_map(|mesh| mesh.primitives());
            primitives.map(move |primitive| (node, *part, primitive))
        })
    };

    let (mut triangles, mut vertices) = (0_usize, 0_usize);
    for (_, _, primitive) in primitives() {
        triangles = triangles.saturating_add(primitive::triangle_count(&primitive));
        vertices = vertices.saturating_add(
            primitive.get(&Semantic::Positions).map_or(0, |all| all.count().max(16)),
        );
        if triangles > MAX_TRIANGLES || vertices > MAX_VERTICES_READ {
            return Err(GltfError::TooManyTriangles);
        }
    }

    let mut painter = Painter::new(document, triangles);
    for (node, part, primitive) in
        primitives().filter(|(.., primitive)| primitive::triangle_count(primitive) > 0)
    {
        let surface = painter.surface(&primitive.material())?;
        let vertices =
            Vertices::read(document, node, &primitive, &tree.transforms, surface.texture_set())?;
        for corners in vertices.triangles(primitive.mode()) {
            painter.paint(&surface, corners?, part as u32);
        }
    }
    Ok(Soup { parts: tree.parts, triangles: painter.finish() })
}

impl<'a> Tree<'a> {
    fn visit(
        &mut self,
        node: &Node<'a>,
        outer: Affine,
        mut part: usize,
        depth: usize,
    ) -> Result<(), GltfError> {
        if depth > MAX_NESTING {
            return Err(GltfError::TooDeep);
        }
        let transform = outer * Affine::from(node.transform().matrix());
        if self.transforms[node.index()].replace(transform).is_some() {
            return Err(GltfError::invalid(format_args!("node {} has two parents", node.index())));
        }
        if let Some(joint) =
            node.name().and_then(joint_named).filter(|&joint| !self.moves_by(part, joint))
        {
            self.parts.push(Part { parent: Some(part), joint, pivot: transform.origin });
            part = self.parts.len() - 1;
        }
        if node.mesh().is_some() {
            self.instances.push((node.clone(), part));
        }
        node.children().try_for_each(|child| self.visit(&child, transform, part, depth + 1))
    }

    /// Whether a part, or one that carries it, has a joint. A second would turn it twice as far.
    fn moves_by(&self, part: usize, joint: Joint) -> bool {
        let Part { parent, joint: own, .. } = self.parts[part];
        own == joint || parent.is_some_and(|parent| self.moves_by(parent, joint))
    }
}

/// Only the letters count, so `Main_Rotor.001` is `mainrotor`.
fn joint_named(name: &str) -> Option<Joint> {
    let letters: String = name.chars().filter(|letter| letter.is_alphabetic()).collect();
    Some(match letters.to_ascii_lowercase().as_str() {
        "turret" => Joint::Turret,
        "gun" | "barrel" | "cannon" => Joint::Gun,
        "rotor" | "mainrotor" => Joint::MainRotor { blades: 4 },
        "tailrotor" => Joint::TailRotor { blades: 4 },
        "radar" => Joint::Spinner { axis: -Vec3::Z, seconds: 4.0 },
        "propeller" => Joint::Spinner { axis: Vec3::Y, seconds: 0.23 },
        "undercarriage" | "landinggear" => Joint::Undercarriage,
        _ => return None,
    })
}

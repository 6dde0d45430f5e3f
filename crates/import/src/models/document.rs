//! A glTF file with its buffers, checked so that reading it cannot panic.

use std::borrow::Cow;
use std::io::{Read, Seek, SeekFrom};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use duskwing_assets::Assets;
use gltf::accessor::{DataType, Dimensions};
use gltf::buffer::{Source, View};
use gltf::{Accessor, Buffer, Gltf, json};
use percent_encoding::percent_decode_str;

use super::{GltfError, MAX_MIB, MAX_TRIANGLES};

/// Extensions that only refine how a surface shines, which nothing here could show.
const IGNORED: [&str; 2] = ["KHR_materials_", "KHR_lights_"];
const GLB_HEADER: u32 = 12;

pub(super) struct Document<'a> {
    pub gltf: gltf::Document,
    buffers: Vec<Vec<u8>>,
    /// What its URIs start from, with the separator.
    folder: &'a str,
    assets: &'a dyn Assets,
}

impl<'a> Document<'a> {
    pub(super) fn read(name: &'a str, assets: &'a dyn Assets) -> Result<Self, GltfError> {
        let (gltf, mut blob) = parse(&read_file(name, assets)?)?;
        let folder = &name[..name.rfind(['/', '\\']).map_or(0, |separator| separator + 1)];
        let mut document = Self { gltf, buffers: Vec::new(), folder, assets };

        let lengths = document.gltf.as_json().buffers.iter().map(|buffer| buffer.byte_length.0);
        if lengths.fold(0, u64::saturating_add) > MAX_MIB << 20 {
            return Err(GltfError::TooLarge);
        }
        let load = |buffer: Buffer| {
            let mut bytes = match buffer.source() {
                Source::Bin => blob.take().unwrap_or_default(),
                Source::Uri(uri) => document.fetch(uri)?,
            };
            if bytes.len() < buffer.length() {
                return Err(GltfError::invalid(format_args!(
                    "buffer {} is cut short",
                    buffer.index()
                )));
            }
            bytes.truncate(buffer.length());
            bytes.shrink_to_fit();
            Ok(bytes)
        };
        document.buffers = document.gltf.buffers().map(load).collect::<Result<_, _>>()?;
        Ok(document)
    }

    /// The bytes in a data URI, or in the file that a URI names.
    pub(super) fn fetch(&self, uri: &str) -> Result<Vec<u8>, GltfError> {
        if let Some((_, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
            return STANDARD_PAD_INDIFFERENT
                .decode(data)
                .map_err(|cause| GltfError::invalid(format_args!("in a data URI, {cause}")));
        }
        let name: Cow<str> = percent_decode_str(uri).decode_utf8_lossy();
        read_file(&format!("{}{name}", self.folder), self.assets).map_err(|error| match error {
            GltfError::Io(cause) => GltfError::Missing(name.into_owned(), cause),
            other => other,
        })
    }

    pub(super) fn buffer(&self, buffer: &Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(Vec::as_slice)
    }

    pub(super) fn view(&self, view: &View) -> Result<&[u8], GltfError> {
        let bytes = self
            .buffer(&view.buffer())
            .and_then(|buffer| buffer.get(view.offset()..)?.get(..view.length()));
        bytes.ok_or_else(|| {
            GltfError::invalid(format_args!("buffer view {} runs past its buffer", view.index()))
        })
    }

    /// Whether an accessor is of one of these shapes and types, and lies within its buffers. The
    /// `gltf` crate's readers take that for granted.
    pub(super) fn check(
        &self,
        accessor: &Accessor,
        shapes: &[Dimensions],
        types: &[DataType],
    ) -> Result<(), GltfError> {
        let fault = |what| GltfError::invalid(format_args!("accessor {} {what}", accessor.index()));
        if !shapes.contains(&accessor.dimensions()) || !types.contains(&accessor.data_type()) {
            return Err(fault("is of the wrong type for its use"));
        }
        if accessor.count() > 3 * MAX_TRIANGLES {
            return Err(GltfError::TooManyTriangles);
        }
        let holds = |view: View, offset: usize, count: usize, size: usize| {
            let stride = view.stride().unwrap_or(size);
            let end = || {
                count.checked_sub(1)?.checked_mul(stride)?.checked_add(offset)?.checked_add(size)
            };
            let length = self.view(&view)?.len();
            let fits = stride >= size && end().is_some_and(|end| end <= length);
            fits.then_some(()).ok_or_else(|| fault("is empty, or does not fit its buffer view"))
        };
        if let Some(sparse) = accessor.sparse() {
            let (indices, values) = (sparse.indices(), sparse.values());
            holds(indices.view(), indices.offset(), sparse.count(), indices.index_type().size())?;
            holds(values.view(), values.offset(), sparse.count(), accessor.size())?;
        }
        accessor.view().map_or(Ok(()), |view| {
            holds(view, accessor.offset(), accessor.count(), accessor.size())
        })
    }
}

fn read_file(name: &str, assets: &dyn Assets) -> Result<Vec<u8>, GltfError> {
    let mut file = assets.open(name)?;
    // A folder opens, and claims any length, but gives no byte.
    _ = file.read(&mut [0])?;
    let length = file.seek(SeekFrom::End(0))?;
    if length > MAX_MIB << 20 {
        return Err(GltfError::TooLarge);
    }
    file.rewind()?;
    let mut bytes = vec![0; length as usize];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// The document, and a GLB's own buffer.
fn parse(bytes: &[u8]) -> Result<(gltf::Document, Option<Vec<u8>>), GltfError> {
    if let [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] = *bytes
        && u32::from_le_bytes([a, b, c, d]) < GLB_HEADER
    {
        return Err(GltfError::invalid("its header gives an impossible length"));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Gltf { document, blob } =
        Gltf::from_slice_without_validation(bytes).map_err(GltfError::invalid)?;
    let mut root = document.into_json();

    root.extensions_required.retain(|name| !IGNORED.iter().any(|family| name.starts_with(family)));
    let is_unknown =
        |name: &&String| !json::extensions::ENABLED_EXTENSIONS.contains(&name.as_str());
    if let Some(name) = root.extensions_required.iter().find(is_unknown) {
        return Err(GltfError::Extension(name.clone()));
    }
    // Validation follows these references before it checks them, and does not look at these images.
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    if primitives
        .flat_map(|primitive| primitive.attributes.values())
        .any(|index| index.value() >= root.accessors.len())
    {
        return Err(GltfError::invalid("a mesh names an accessor that is not there"));
    }
    let is_found = |image: &json::Image| {
        if image.buffer_view.is_some() { image.mime_type.is_some() } else { image.uri.is_some() }
    };
    if !root.images.iter().all(is_found) {
        return Err(GltfError::invalid("an image has neither a URI, nor a buffer view and a type"));
    }
    Ok((gltf::Document::from_json(root).map_err(GltfError::invalid)?, blob))
}

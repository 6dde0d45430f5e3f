//! The portal file, with the high-resolution one behind it.

use duskwing_import::textures::Texture;

use crate::records::{Palette, Record, Region, RenderSurface, SurfaceTexture};
use crate::{Dat, Error, Id, Role, pixels};

/// Where records are looked up.
pub struct Library {
    files: Vec<Dat>,
}

impl Library {
    /// The second file may be left out, at the cost of blurrier textures.
    pub fn new(portal: Dat, high_resolution: Option<Dat>) -> Self {
        Self { files: [portal].into_iter().chain(high_resolution).collect() }
    }

    /// The record that describes the calendar and the skies.
    ///
    /// # Errors
    ///
    /// If it is missing or damaged, or the first file is not the portal.
    pub fn region(&mut self) -> Result<Region, Error> {
        if self.files[0].role() == Role::HighResolution {
            return Err(Error::OtherFile("the high-resolution file"));
        }
        self.get(Region::ID)
    }

    /// A record of a known kind.
    ///
    /// # Errors
    ///
    /// If it is missing, damaged or of another kind.
    pub fn get<T: Record>(&mut self, id: Id) -> Result<T, Error> {
        self.find(id)?.ok_or_else(|| Error::record(id, "is missing"))
    }

    /// The texels of a [`RenderSurface`], or of the sharpest that there is of a [`SurfaceTexture`]'s.
    /// A clip map has some of them cleared.
    ///
    /// # Errors
    ///
    /// If anything that it needs is missing or damaged.
    pub fn texture(&mut self, id: Id, is_clip_map: bool) -> Result<Texture, Error> {
        let choices = if id.is::<SurfaceTexture>() {
            self.get::<SurfaceTexture>(id)?.images
        } else {
            vec![id]
        };
        for &choice in &choices {
            if let Some(image) = self.find::<RenderSurface>(choice)? {
                let palette =
                    image.palette.map(|palette| self.get::<Palette>(palette)).transpose()?;
                let colours = palette.as_ref().map_or(&[][..], |palette| &palette.colours);
                return pixels::decode(&image, colours, is_clip_map)
                    .map_err(|problem| Error::record(choice, problem));
            }
        }
        Err(choices.last().map_or_else(
            || Error::record(id, "lists no image"),
            |&last| Error::record(last, "is missing"),
        ))
    }

    fn find<T: Record>(&mut self, id: Id) -> Result<Option<T>, Error> {
        if !id.is::<T>() {
            return Err(Error::record(id, format!("is named where a {} should be", T::NAME)));
        }
        for file in &mut self.files {
            if let Some(bytes) = file.read(id)? {
                return T::parse(id, &bytes).map(Some);
            }
        }
        Ok(None)
    }
}

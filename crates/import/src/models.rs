//! Models that players bring, as glTF.

//! board/mod

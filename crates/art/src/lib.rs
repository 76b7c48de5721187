//! The pictures of Chicken & Chips, drawn into buffers without a GPU.

//! For `#[serde(with)]`: a matrix as one run of bytes, which is many times quicker than number by
//! number. It is for values that cross between workers, since the byte order is the machine's.

use ndarray::Array2;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::Bytes;

pub fn serialize<S: Serializer>(matrix: &Array2<f32>, serializer: S) -> Result<S::Ok, S::Error> {
    let matrix = matrix.as_standard_layout();
    let bytes = Bytes::new(bytemuck::cast_slice(matrix.as_slice().unwrap_or_default()));
    (matrix.dim(), bytes).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Array2<f32>, D::Error> {
    let (shape, bytes): ((usize, usize), &Bytes) = Deserialize::deserialize(deserializer)?;
    Array2::from_shape_vec(shape, bytemuck::pod_collect_to_vec(bytes)).map_err(Error::custom)
}

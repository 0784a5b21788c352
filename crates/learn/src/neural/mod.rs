//! Small neural networks on one layer toolkit and one trainer.
//!
//! A network keeps all its parameters in one flat list, in PyTorch's order: each layer's weights
//! as `[output][input]`, then its biases.

mod activation;
mod autoencoder;
mod classifier;
mod dense;
mod front;
mod loss;
mod optimizer;
mod recurrent;
mod sequences;
mod trainer;

#[cfg(test)]
mod tests;

pub use activation::Activation;
pub use autoencoder::{Autoencoder, AutoencoderSettings};
pub use classifier::{Network, NetworkSettings};
pub use front::Front;
pub use loss::{Loss, LossSettings, RowState};
pub use optimizer::Optimizer;
pub use sequences::Sequences;
pub use trainer::Training;

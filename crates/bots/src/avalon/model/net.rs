//! A network with one hidden layer, and the form in which its weights are stored.

pub const INPUTS: usize = 48;
pub const HIDDEN: usize = 24;
/// Kinds of act. Each has outputs of its own.
pub const KINDS: usize = 4;
/// The most ways in which a guess at the hidden roles can bear on one act.
pub const SITUATIONS: usize = 18;

/// A weight is stored in one signed byte, as a multiple of this.
const STEP: f32 = 1.0 / 64.0;

/// What a network is told of one act.
#[derive(Clone, Debug)]
pub struct Input {
    pub kind: usize,
    pub values: [f32; INPUTS],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub hidden: [[f32; HIDDEN]; INPUTS],
    pub output: [[[f32; HIDDEN]; SITUATIONS]; KINDS],
}

impl Net {
    /// No larger weight can be stored.
    pub const LIMIT: f32 = i8::MAX as f32 * STEP;

    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; INPUTS],
        output: [[[0.0; HIDDEN]; SITUATIONS]; KINDS],
    };

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let output = self.output.as_flattened_mut().as_flattened_mut();
        self.hidden.as_flattened_mut().iter_mut().chain(output)
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut net = Self::ZERO;
        for (weight, byte) in net.weights().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) * STEP;
        }
        net
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let byte = |weight: &mut f32| ((*weight / STEP).round() as i8).cast_unsigned();
        self.weights().map(byte).collect()
    }

    pub fn activations(&self, input: &Input) -> [f32; HIDDEN] {
        let mut sums = [0.0; HIDDEN];
        for (&value, row) in input.values.iter().zip(&self.hidden) {
            if value != 0.0 {
                for (sum, weight) in sums.iter_mut().zip(row) {
                    *sum += value * weight;
                }
            }
        }
        sums.map(|sum: f32| sum.max(0.0))
    }

    /// What the act adds to a guess's score, for each situation in which a guess may put it.
    pub fn scores(&self, input: &Input) -> [f32; SITUATIONS] {
        let active = self.activations(input);
        let dot = |row: &[f32; HIDDEN]| row.iter().zip(&active).map(|(w, a)| w * a).sum();
        self.output[input.kind].each_ref().map(dot)
    }
}

//! A proof number and a disproof number. They are floats, since they are estimates and not counts.

/// The estimated work left to solve a node each way. The same type holds thresholds and slacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ProofNumbers {
    /// The work to show that the player to move wins.
    pub proof: f32,
    /// The work to show that the player to move loses.
    pub disproof: f32,
}

impl ProofNumbers {
    /// Whether either number has reached its threshold.
    #[inline]
    pub fn reach(self, threshold: ProofNumbers) -> bool {
        self.proof >= threshold.proof || self.disproof >= threshold.disproof
    }

    /// The thresholds that lie `slack` above these numbers. The slack is at least 0.1%, so that
    /// rounding cannot make a visit return at once with nothing changed.
    #[inline]
    pub fn raised(self, slack: ProofNumbers) -> ProofNumbers {
        let raise = |now: f32, slack: f32| now + slack.max(now * 0.001);
        ProofNumbers {
            proof: raise(self.proof, slack.proof),
            disproof: raise(self.disproof, slack.disproof),
        }
    }

    pub fn pack(self) -> u64 {
        u64::from(self.proof.to_bits()) << 32 | u64::from(self.disproof.to_bits())
    }

    #[inline]
    pub fn unpack(word: u64) -> Self {
        ProofNumbers {
            proof: f32::from_bits((word >> 32) as u32),
            disproof: f32::from_bits(word as u32),
        }
    }
}

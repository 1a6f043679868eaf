//! Proxy search: before more work goes into an expensive node, the same couple is solved for a
//! smaller member of the land's family, called its *proxy*.
//!
//! The proxy's answer is never used as the node's. But the proxy is far cheaper, and its proof fills
//! the family table, which corrects the predictions for the land and for the replies that its proof
//! needs. This file has the numbers and thresholds; `dfpn/proxy.rs` enters and leaves the proxy.

use super::estimate::CEILING;
use crate::proof_numbers::ProofNumbers;
use crate::tables::{Effort, effort};

/// The expansions after which a node starts on its proxy.
const PROXY_AFTER: u64 = 4000;
/// How many times as expensive as its proxy a node is assumed to be.
const PROXY_SCALE: f32 = 3.0;

/// How many expansions a visit makes before it starts on the proxy, given the effort of earlier
/// visits.
#[inline]
pub(crate) fn before_proxy(earlier: Effort) -> u64 {
    if earlier > effort(PROXY_AFTER) { 0 } else { PROXY_AFTER }
}

/// The numbers of a node whose proxy is unsolved.
pub(crate) fn with_proxy(own: ProofNumbers, proxy: ProofNumbers) -> ProofNumbers {
    let blend = |own: f32, proxy: f32| own.max(CEILING.min(proxy * PROXY_SCALE));
    ProofNumbers {
        proof: blend(own.proof, proxy.proof),
        disproof: blend(own.disproof, proxy.disproof),
    }
}

/// The thresholds for a proxy at which its node reaches `threshold`.
pub(crate) fn proxy_threshold(proxy: ProofNumbers, threshold: ProofNumbers) -> ProofNumbers {
    let slack = |now: f32, threshold: f32| match threshold > CEILING {
        true => f32::INFINITY,
        false => threshold / PROXY_SCALE - now,
    };
    proxy.raised(ProofNumbers {
        proof: slack(proxy.proof, threshold.proof),
        disproof: slack(proxy.disproof, threshold.disproof),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_at_its_thresholds_brings_its_node_to_its_own() {
        let (own, proxy) = (
            ProofNumbers { proof: 50.0, disproof: 2.0 },
            ProofNumbers { proof: 4.0, disproof: 7.0 },
        );
        let threshold = ProofNumbers { proof: 96.0, disproof: 768.0 };
        assert!(!with_proxy(own, proxy).reach(threshold));
        assert_eq!(with_proxy(own, proxy_threshold(proxy, threshold)), threshold);
    }

    #[test]
    fn no_proxy_brings_a_node_without_thresholds_to_a_stop() {
        let [ceiling, infinite] =
            [CEILING, f32::INFINITY].map(|it| ProofNumbers { proof: it, disproof: it });
        assert!(!with_proxy(ceiling, infinite).reach(infinite));
        assert_eq!(
            proxy_threshold(ceiling, ceiling.raised(ProofNumbers { proof: 0.0, disproof: 0.0 })),
            infinite
        );
    }
}

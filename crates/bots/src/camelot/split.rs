//! Whether a computer player agrees to a split of shared cards. The cards lie face up and its hand
//! does not count, so its answer tells nothing.

use roundtable_rules::camelot::White;

fn worth(cards: &[White]) -> usize {
    let worth = |card: &White| match card {
        _ if card.is_special() => 3,
        White::Fight4 | White::Fight5 | White::Grail => 2,
        _ => 1,
    };
    cards.iter().map(worth).sum()
}

/// It wants as many cards as a random deal would surely give it, and half the worth of an even share.
pub fn accepts_share(share: &[White], pool: &[White], sharers: usize) -> bool {
    let fewest = pool.len() / sharers.max(1);
    share.len() >= fewest && (fewest == 0 || 2 * worth(share) * sharers >= worth(pool))
}

#[cfg(test)]
mod tests {
    use super::{White::*, *};

    #[test]
    fn too_few_cards_or_only_the_worst_are_refused() {
        let pool = [Fight1, Fight1, Fight2, Fight5, Grail, Merlin, Piety];
        assert!(accepts_share(&pool[1..4], &pool, 2));
        assert!(!accepts_share(&pool[..3], &pool, 2));
        assert!(!accepts_share(&pool[5..], &pool, 2));
        assert!(accepts_share(&[], &pool[..3], 4));
    }
}

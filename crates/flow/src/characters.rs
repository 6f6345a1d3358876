//! Which character each computer player is.

use roundtable_bots::Character;
use roundtable_text::t;

/// The character that goes by this name in the present language.
pub fn named(name: &str) -> Option<Character> {
    let names = t!(computer_names);
    names
        .split(' ')
        .position(|own| own == name)
        .map(Character::nth)
}

/// One for every seat, since a computer may take any over. Those without a character's name get
/// the characters that are left.
pub fn for_table(names: &[String]) -> Vec<Character> {
    let known: Vec<Option<Character>> = names.iter().map(|name| named(name)).collect();
    let mut left = Character::ALL
        .into_iter()
        .filter(|&one| !known.contains(&Some(one)));
    let character = |(seat, own): (usize, &Option<Character>)| {
        own.or_else(|| left.next()).unwrap_or(Character::nth(seat))
    };
    known.iter().enumerate().map(character).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_follows_its_name_and_a_stand_in_is_another() {
        use Character::*;
        assert_eq!(
            for_table(&["Ana", "Rivet", "Cog"].map(String::from)),
            [Fussy, Blunt, Steady]
        );
    }
}

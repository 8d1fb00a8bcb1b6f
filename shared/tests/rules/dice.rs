use shared::basics::{Dice, Hasher, ScriptedDice, Secret, SeededDice};

/// The first outputs of the PCG reference implementation for state 42 and stream 54.
const REFERENCE: [u64; 4] = [0x86b1da1d72062b68, 0x1304aa46c9853d39, 0xa3670e9e0dd50358, 0xf9090e529a7dae00];

/// A seed is the state and then the stream.
fn reference_dice() -> SeededDice {
    let mut seed = [0; 32];
    (seed[0], seed[16]) = (42, 54 * 2 + 1);
    SeededDice::new(seed.into())
}

#[test]
fn a_draw_scales_the_low_half_of_the_reference_output() {
    let mut dice = reference_dice();
    for output in REFERENCE {
        assert_eq!(u64::from(dice.below(1000)), ((output & 0xffff_ffff) * 1000) >> 32);
    }
}

#[test]
fn a_draw_that_would_be_biased_is_made_again() {
    // With this bound, low halves under 2^30 are thrown away. An output divisible by four gives a low half of 0.
    let bound = 3 << 30;
    let drawn = reference_dice().below(bound);
    assert_eq!(u64::from(drawn), (REFERENCE[1] & 0xffff_ffff) * 3 / 4);
}

#[test]
fn a_weighted_pick_gives_each_choice_its_share_of_the_rolls() {
    let mut dice = ScriptedDice::new(0..5);
    let picks: String = (0..5).filter_map(|_| dice.weighted([('a', 2), ('b', 0), ('c', 3)].into_iter())).collect();
    assert_eq!(picks, "aaccc");
    assert_eq!(dice.weighted([('a', 0)].into_iter()), None);
}

#[test]
fn a_commitment_is_the_sha_256_of_the_secrets_bytes() {
    // The well-known hash of 32 zero bytes.
    let expected = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925";
    assert_eq!(Secret([0; 32].into()).commitment().to_string(), expected);
}

#[test]
fn moving_a_letter_between_texts_changes_the_hash() {
    let hash = |first, second| Hasher::new("test").text(first).text(second).finish();
    assert_ne!(hash("ab", "c"), hash("a", "bc"));
}

use shared::basics::AmountRejection::*;
use shared::basics::{Amount, Decimal, Fraction};

#[test]
fn each_way_for_an_amount_to_be_wrong_has_its_own_rejection() {
    let count = |json| serde_json::from_str::<Amount>(json).unwrap().count();
    assert_eq!(["1", "3.0", "1e3", "1000000000"].map(count), [Ok(1), Ok(3), Ok(1000), Ok(Amount::MAX)]);
    assert_eq!(["0", "0.0"].map(count), [Err(Zero), Err(Zero)]);
    assert_eq!(["-1", "-1.5"].map(count), [Err(Negative), Err(Negative)]);
    assert_eq!(["1.5", "1e-9"].map(count), [Err(Fractional), Err(Fractional)]);
    for json in ["1000000001", "9223372036854775808", "1.5e300"] {
        assert_eq!(count(json), Err(TooLarge { max: Amount::MAX }));
    }
}

#[test]
fn decimals_travel_as_plain_numbers() {
    let decimals = [2346, 2500].map(Decimal::from_hundredths);
    assert_eq!(serde_json::to_string(&decimals).unwrap(), "[23.46,25]");
    assert_eq!(serde_json::from_str::<[Decimal; 2]>("[23.46,25]").unwrap(), decimals);
}

#[test]
fn a_half_rounds_up_and_less_rounds_down() {
    assert_eq!(Fraction::new(5_u32, 2_u32).round(), 3);
    assert_eq!(Fraction::new(2499_u32, 1000_u32).round(), 2);
    assert_eq!(Fraction::new(4_u32, 3_u32).round(), 1);
    assert_eq!(Fraction::new(5_u32, 3_u32).round(), 2);
}

#[test]
fn fractions_past_64_bits_round_the_same_way() {
    assert_eq!(Fraction::new(5_u128 << 80, 2_u128 << 80).round(), 3);
}

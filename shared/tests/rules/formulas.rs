use shared::basics::Stat;
use shared::duel::{Clause, Formula, Status};

#[test]
fn a_formula_is_its_clauses_in_order() {
    let formula: Formula = "  dmg:270\tbleed:74:3 weaken:2 buff:agility:100 ".parse().unwrap();
    let expected = [
        Clause::Blow { stat: Stat::Damage, power: 270 },
        Clause::Tick { status: Status::Bleed, power: 74, rounds: 3 },
        Clause::Flag { status: Status::Weaken, rounds: 2 },
        Clause::Buff { status: Status::AgilityBuff, points: 100 },
    ];
    assert_eq!(formula.clauses(), expected);
}

#[test]
fn every_clause_is_written_as_it_is_read() {
    let texts = [
        "dmg:1 heal:2 recoil:3 guard:4",
        "spell:10000 clear:0 flee:0",
        "burn:1:2 poison:3:4 bleed:5:6 curse:7:8",
        "regen:1:25 chill:100:1 sunder:1:1",
        "vulnerable:1 weaken:2 thorns:3",
        "buff:damage:1 buff:spell:2 buff:defence:3 buff:agility:4",
    ];
    for text in texts {
        assert_eq!(text.parse::<Formula>().unwrap().to_string(), text);
    }
}

#[test]
fn an_error_names_the_place_and_what_belongs_there() {
    let cases = [
        ("", 1, "a clause"),
        ("dmg:10 frobnicate:3", 8, "a clause"),
        ("dmg", 4, "a colon and a number from 1 to 10000"),
        ("dmg:ten", 5, "a number from 1 to 10000"),
        ("dmg:-1", 5, "a number from 1 to 10000"),
        ("dmg:99999999999", 5, "a number from 1 to 10000"),
        ("dmg:10:3", 7, "the end of the clause"),
        ("burn:10", 8, "a colon and a number of rounds"),
        ("burn:10:26", 9, "a number of rounds from 1 to 25"),
        ("chill:101:2", 7, "a percentage"),
        ("buff:health:5", 6, "damage, spell, defence or agility"),
        ("clear:1", 7, "0"),
        ("dmg:1 spell:1", 7, "a kind of clause that the formula does not have yet"),
        ("dmg:1 heal:1 guard:1 recoil:1 clear:0", 31, "no more than 4 clauses"),
        ("dmg:1\u{a0}жар:1", 7, "a clause"),
    ];
    for (text, place, expected) in cases {
        let error = text.parse::<Formula>().unwrap_err();
        assert_eq!(error.place, place, "{text}");
        assert!(error.expected.starts_with(expected), "{text}: {error}");
    }
}

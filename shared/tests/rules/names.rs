use shared::basics::{Name, NameRejection};

fn clash(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|text| Name::parse(text).unwrap().keys());
    first.spelling == second.spelling || first.look == second.look
}

#[test]
fn names_in_any_script_are_kept_as_written() {
    for text in ["Đuro", "Jörg", "Мирослава", "小明", "أحمد", "लक्ष्मी", "O'Neil-2", "Ann Lee"]
    {
        assert_eq!(Name::parse(text).unwrap().as_str(), text);
    }
}

#[test]
fn stray_spaces_go_and_accents_are_composed() {
    assert_eq!(Name::parse("  Jo\u{308}rg   Lee ").unwrap().as_str(), "Jörg Lee");
}

#[test]
fn twins_clash() {
    let twins = [
        ("Alice", "aLICE"),
        ("Alice", "\u{410}lice"),
        ("TOM", "ТОМ"),
        ("Jörg", "Jo\u{308}rg"),
        ("Мирослава", "мирослава"),
        ("Νίκος", "νίκος"),
        ("Never", "Νeνer"),
        ("Bill", "Bi1I"),
        ("Alice", "\u{410}LICE"),
        ("Arnie", "Amie"),
        ("Anna", "Ａｎｎａ"),
    ];
    for (first, second) in twins {
        assert!(clash(first, second), "{first} and {second}");
    }
}

#[test]
fn different_names_do_not_clash() {
    for (first, second) in
        [("Jörg", "Jorg"), ("Anna", "Anne"), ("Ilse", "Lise"), ("Kai", "Kal"), ("小明", "小红"), ("Đuro", "Duro")]
    {
        assert!(!clash(first, second), "{first} and {second}");
    }
}

#[test]
fn invisible_marks_markup_and_towers_of_accents_are_refused() {
    let invisible = ["a\u{200b}b", "a\u{202e}b", "a\u{3164}b", "a\u{fe0f}b", "a\u{34f}b", "a\0b", "a\nb"];
    let towering = format!("x{}", "\u{301}".repeat(5));
    for text in invisible.into_iter().chain(["<b>", "=1+1", "{x}", "-x", "x-", &towering]) {
        assert_eq!(Name::parse(text), Err(NameRejection::Characters), "{text:?}");
    }
}

#[test]
fn length_counts_characters_and_not_bytes() {
    assert!(Name::parse(&"я".repeat(32)).is_ok());
    for text in ["", " a ", &"a".repeat(33)] {
        assert_eq!(Name::parse(text), Err(NameRejection::Length { min: 2, max: 32 }));
    }
}

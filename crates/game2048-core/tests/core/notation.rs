//! Boards and rule values as text.

use crate::common::{board, boards, seeded};
use game2048_core::{Board, FourChance, Size, ValueError};
use proptest::prelude::*;

#[test]
fn every_way_to_write_a_board_reads_the_same() {
    for text in [
        "2 2 0 0\n0 4 0 0\n0 0 0 0\n0 0 0 2\n",
        "\u{feff}2,2,0,0\r\n0,4,0,0\r\n\r\n0,0,0,0\r\n0,0,0,2",
        "2\t2\t.\t.\r-\t4\t-\t-\r_\t_\t_\t_\r0\t0\t0\t\t2",
        "2\t2\t\t\n\t4\t\t\n\t\t\t\n\t\t\t2\n",
        "2;2;;\n;4;;\n;;;\n;;;2\n",
        ",,,,\n,2,2,0,0,\n,0,4,0,0,\n,0,0,0,0,\n,0,0,0,2\n",
        "\"2\",\"2\",\"0\",\"0\"/0, 4, 0, 0 / 0\u{a0}0 0 0/0 0 0 2/",
        "[[2,2,0,0],\n [0,4,0,0],\n [0,0,0,null],\n [0,0,0,2]]",
        "[[2,2,,,],[,4,,0],[,,,,],[,,,2]]",
        "[[2 2 0 0] [0 4 0 0] [0 0 0 0] [0 0 0 2]]",
        " 1100020000000001\n",
    ] {
        assert_eq!(board(text).to_string(), "2 2 0 0/0 4 0 0/0 0 0 0/0 0 0 2", "{text:?}");
    }
    assert_eq!(board("aG00000000000000").to_rows()[0], [1024, 65536, 0, 0]);
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "is empty"),
        ("2 3/0 0", "row 1, column 2: '3' is not a tile"),
        ("2 1/0 0", "'1' is not a tile"),
        ("2 2/0 -2", "'-2' is not a tile"),
        ("2,048 0/2,048 0", "'048' is not a tile"),
        ("9007199254740992 0/0 0", "is not a tile"),
        ("2 2/0 0 0", "row 2 has 3 cells, but row 1 has 2"),
        ("2,4,0/,,/4,2,8", "row 2 has 0 cells, but row 1 has 3"),
        ("2,4,0\n,,\n4,2,8", "row 2 has 0 cells, but row 1 has 3"),
        ("2,4,0/4,2,8/,,", "row 3 has 0 cells, but row 1 has 3"),
        ("2 2 0 0", "the board is 4x1"),
        ("[[2,2],[0,0]", "brackets"),
        ("2 \x1b[2J/0 0", "'\\u{1b}[2J'"),
        (&"0 ".repeat(40_000), "too long"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn sizes_and_chances_read_as_people_write_them() {
    for text in ["4", "4x4", "4X4", "4×4", " 4 x 4 "] {
        assert_eq!(text.parse(), Ok(Size::CLASSIC));
    }
    for text in ["1", "9", "4x", "4x9", "4x4x4", "-4", ""] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    for (text, percent) in
        [("10", 10.0), ("10 %", 10.0), ("12,5", 12.5), ("0.1%", 0.1), ("1", 1.0), ("0.0", 0.0)]
    {
        assert_eq!(text.parse().map(FourChance::percent), Ok(percent));
    }
    for text in ["0.1", ".5", "1.0"] {
        assert!(matches!(text.parse::<FourChance>(), Err(ValueError::AmbiguousChance(_))));
    }
    for text in ["101", "-1", "", ".", "%", "nan", "1e1", "10.001", "99999999999"] {
        assert!(matches!(text.parse::<FourChance>(), Err(ValueError::Chance(_))), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn text_and_rows_round_trip(board in boards()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(format!("{:?}", board.to_rows()).parse(), Ok(board));
        prop_assert_eq!(Board::from_rows(board.to_rows()), Ok(board));
    }

    /// A line's end takes the text off the quick path for stored boards.
    #[test]
    fn text_that_looks_stored_reads_like_any_other(text in "([0248]{1,2}[ /]{1,2}|[024] [024]/){1,3}[024] [0234]") {
        prop_assert_eq!(text.parse::<Board>(), format!("{text}\n").parse());
    }

    #[test]
    fn any_text_gives_a_board_or_a_printable_error(text in "[0248 /,;\t\n\\[\\]._é\x1b-]{0,30}") {
        if let Err(error) = text.parse::<Board>() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

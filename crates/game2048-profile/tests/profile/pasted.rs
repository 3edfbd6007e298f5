//! Boards as people paste them.

use game2048_profile::PastedBoard;

use crate::common::parse;

fn board(text: &str) -> Result<String, String> {
    parse(text).map(|game| game.board().to_string())
}

#[test]
fn boards_from_bug_reports_are_read_and_the_ambiguous_refused() {
    for line in include_str!("../fixtures/imports/pasted-boards.jsonl").lines() {
        let case: serde_json::Value = line.parse().unwrap();
        let found = board(case["text"].as_str().unwrap());
        match case["board"].as_str() {
            Some(expected) => assert_eq!(found.as_deref(), Ok(expected)),
            None => assert!(found.unwrap_err().contains("ambiguous"), "{line}"),
        }
    }
}

#[test]
fn our_own_screens_are_read() {
    let terminal = "
      Score 0                 Best 0
      Best tile 131072       Moves 0

      ┌──── ↑ ↑ ↑ ─────┐
      │    │     │     │
      │ 2  │     │2^17 │
      ├────┼─────┼─────┤
      │    │     │     │
     ←  4  │     │  8  │
      └────┴─────┴─────┘
    [Menu] [New] [Undo] [Redo] [Hint] [Auto]

      3x2, target 2048 · Seed 3336211648";
    let compact = "Score 4\n│ 2  │ ·  │2^17│\n│ 4  │ ·  │ 8  │\n[Menu] [New]";
    let shown =
        "     2      . 131072\n     4      .      8\n\nScore  1,024\nMoves  0\nGame   in play\n";
    for text in [terminal, compact, shown] {
        assert_eq!(board(text).as_deref(), Ok("2 0 131072/4 0 8"), "{text}");
    }
}

#[test]
fn the_rest_of_each_kind_is_read() {
    for (text, expected) in [
        // Boxes and tables.
        (" 2 |   | 4\n---+---+---\n   |   | 8", "2 0 4/0 0 8"),
        ("   | 2 |  \n---|---|---\n   | 4 |  ", "0 2 0/0 4 0"),
        ("| 2 | 4\n| 8 |  ", "2 4/8 0"),
        ("|  2 ||    |\n|  4 ||  8 |", "2 0/4 8"),
        ("|2||4|\n|-|-|-|\n|8||2|", "2 0 4/8 0 2"),
        ("| 2 | - |\n| - | 4 |\n| - | - |", "2 0/0 4/0 0"),
        ("|2|-|8|\n|-|-|-|\n|-|4|2|", "2 0 8/0 0 0/0 4 2"),
        ("|2|-|8|\n|-|-|-|\n|-|4|2|\n|2|4|8|", "2 0 8/0 4 2/2 4 8"),
        ("| **2,048** | `4` |\n|:-:|:-:|\n| &nbsp; | 2 |", "2048 4/0 2"),
        ("| 2 | 4 |\n|___|___|\n| 8 | 2 |\n|___|___|", "2 4/8 2"),
        ("+---+---+\n| 2 |   |\n+===+===+\n| 4 |   |\n|   | 8 |\n+---+---+", "2 0/4 0/0 8"),
        ("+-------+\n| Score |\n+---+---+\n| 2 |   |\n|   | 4 |\n+---+---+", "2 0/0 4"),
        ("+-----+\n| 2 . |\n| . 4 |\n+-----+", "2 0/0 4"),
        ("```| 2 |   |\n|   | 4 |\n| 8 |   |```", "2 0/0 4/8 0"),
        ("|2| |0| |4|\n|0| |8| |2|\n|2| |4| |8|", "2 0 4/0 8 2/2 4 8"),
        ("| 2 | | 4 |\n| 8 | | 2 |\n| 2 | | 4 |", "2 0 4/8 0 2/2 0 4"),
        ("|  2 | |    |\n|  4 | |  8 |", "2 0/4 8"),
        ("|  2 ||  4 |\n|  4 ||  8 |", "2 4/4 8"),
        ("| 2 |   | 4 |\n| 8 |   | 2 |", "2 0 4/8 0 2"),
        ("2 | 4 |\n8 |   |", "2 4/8 0"),
        (" _______\n|   |   |\n|__2|___|\n|   |   |\n|___|___|", "2 0/0 0"),
        // Lists.
        ("In [3]: board\nOut[3]:\narray([[2, 0],\n       [0, 4]], dtype=uint16)", "2 0/0 4"),
        ("[array([2, 0], dtype=int32), array([0, 4], dtype=int32)]", "2 0/0 4"),
        ("[np.int64(2), np.int64(0)]\n[np.int64(0), np.int64(4)]", "2 0/0 4"),
        ("tensor([[[2., 0.], [0., 4.]]], device='cuda:0')", "2 0/0 4"),
        ("[[2.000e+00 0.000e+00]\n [2.048e+03 1.07374182e+09]]", "2 0/2048 1073741824"),
        ("['2', '', ' ']\n['', '4', '']", "2 0 0/0 4 0"),
        ("[['2', '2', ''], ['4', '', '4'], [\"\", '8', '2']]", "2 2 0/4 0 4/0 8 2"),
        ("[[\u{a0}0.\u{a0}2.]\n\u{a0}[\u{a0}4.\u{a0}0.]]", "0 2/4 0"),
        ("int b[2][2] = {{2, 4}, {0, 8}};", "2 4/0 8"),
        ("See [my code](x):\n[2, 0]\n[0, 4]\nand [this one](y)", "2 0/0 4"),
        ("It hangs on [2, 0, 0, 0, 4, 0,\n0, 0, 8] (every time).", "2 0 0/0 4 0/0 0 8"),
        // Bare cells.
        ("2 0 0 4", "2 0/0 4"),
        ("2E+00,0E+00\nNaN,1.024E+03", "2 0/0 1024"),
        ("2.000000000000000000e+00 0.000000000000000000e+00\n0. 4.", "2 0/0 4"),
        ("-------\n2 None\n-------\n- 4\n-------", "2 0/0 4"),
        ("2x2 board\n2 0\n0 4", "2 0/0 4"),
        ("My board\n2 0 0\n0 0 4\nScore: 128", "2 0 0/0 0 4"),
        ("Hi,\n\n2 0\n0 4\n\n-- \nAda", "2 0/0 4"),
        ("Score: 4\n2 0\n0 4", "2 0/0 4"),
        ("2 0\n0 4\nNew tile at (2, 2)", "2 0/0 4"),
        ("My board:\n2 0 0\n0 0 4\n\nIs it lost?", "2 0 0/0 0 4"),
    ] {
        assert_eq!(board(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_bad_or_ambiguous_board_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("\n2 0 0 4 8 2", 2, "a flat list of 6 cells"),
        ("[2, 0]\n[0, 4]\nthen:\n[2, 0]\n[0, 4]", 4, "more than one board"),
        ("[[2, 0], [0, 4]]\n[[2, 0], [0, 4]]", 2, "more than one board"),
        ("before [2, 0, 0, 4] after [2, 0, 4, 0]", 1, "more than one board"),
        ("[2,0,0,0,0,0,0,0,4]\n[2,0,0,0,0,0,0,0,4]", 2, "more than one board"),
        ("[2,0]   [2,0]\n[0,4]   [4,0]", 2, "more than one board"),
        ("[2,0,0,4]\n->\n[2,0,4,0]", 3, "more than one board"),
        ("2 0\n0 4\nthen\n2 0\n0 4", 3, "more than one board"),
        ("board = [2,0,0,0,4,0,0,0,8]\nmoved = [(0, 2), (2, 2)]", 1, "more than one board"),
        ("Board: 2 0 0 0 4 0 0 0 8, and the row [2, 2, 4, 4] fails", 1, "more than one board"),
        ("The row [2, 2, 4, 4] fails in 2 0 0 0 4 0 0 0 8", 1, "more than one board"),
        ("b = [[2,0],[0,4]]\nempty = [(0, 2), (2, 0), (2, 2)]", 1, "more than one board"),
        ("| 2 | 4 |\n| 8 | 2 |\nafter: [2, 4, 8, 2]", 3, "more than one board"),
        ("2 0\n0 4\n\nafter: 2 0 4 0", 4, "more than one board"),
        ("|2|-|8|4|\n|-|-|-|-|\n|-|4|2|2|", 2, "a divider or a row"),
        ("| 16 |   | 4 |\n| 32 |   | 2 |", 1, "columns are ambiguous"),
        ("| 2 | | 4 |\n| 8 | | 2 |", 1, "columns are ambiguous"),
        ("| 2 | 4 |\n| 8 | 2 |\n  4   8", 3, "more than one board"),
        ("+-+-+\n|2| |\n|4| |\n+-+-+\n|2| |\n| |8|\n+-+-+", 3, "two lines of tiles"),
        ("| 2 | 4 |\n|___|___|\n| 8 | 2 |\n|___|___|\n| 8 | 2 |", 2, "a divider or a row"),
        ("+-+-+ +-+-+\n|2| | |4| |\n| |2| | |4|\n+-+-+ +-+-+", 2, "columns are ambiguous"),
        ("  | 2 | 4\n  | 8 | 2\n  | 2 | 4", 1, "columns are ambiguous"),
        ("   |   | 2\n   | 4 | 8", 1, "columns are ambiguous"),
        ("2 | 4 |\n8 | 2 |\n2 | 4 |", 1, "columns are ambiguous"),
        ("| 2   4 |\n|   8 2 |\n| 2 4   |", 1, "columns are ambiguous"),
        (
            "+---+---+\n| 2 |   |\n+---+---+\n| 3 |   |\n+---+---+",
            4,
            "row 2, column 1: '3' is not a tile",
        ),
        ("| 2 | 4 |\n| 8 | 2 |\n| 2 | x |", 3, "row 3, column 2: 'x'"),
        ("| 2 | 4 |\n| 8 | 2 |\n| 2 |", 3, "row 3 has 1 cell"),
        ("[2, 0]\n[0, 4]\n[oops, 2]", 3, "row 3, column 1: 'oops'"),
        ("[2, 0]\n[0, 4]\n[2]", 3, "row 3 has 1 cell"),
        ("[2, 0]\n[0, 4]\n[2, 0", 3, "brackets"),
        ("[[2, 0], [0, 4], 8, 2]", 1, "brackets"),
        ("[2, 0]\n[0, 1.0e+03]", 2, "'1.0e+03' is not a tile"),
        ("[2, 0]\n[0, 2.047e+03]", 2, "'2.047e+03' is not a tile"),
        ("[2,048, 0, 4]", 1, "'048' is not a tile"),
        ("oops 0\n\n2 0\n\n0 4", 1, "row 1, column 1: 'oops'"),
        ("oops 0\n2 0\n0 4", 1, "row 1, column 1: 'oops'"),
        ("2 0 0\n0 4 0\nx x x", 3, "row 3, column 1: 'x'"),
    ] {
        let found = board(text).unwrap_err();
        let place = format!("file, line {line}: ");
        assert!(found.starts_with(&place) && found.contains(cause), "{text}\n{found}");
    }
}

#[test]
fn a_board_that_may_have_meant_another_size_says_how_it_was_read() {
    for (text, warning) in [
        (
            "2,4,,8,\n,2,,4,\n,,,2,\n4,,,2,",
            Some("a 5x4 board (columns x rows), whose last column is empty"),
        ),
        (";2;4\n;8;2", Some("3x2 board (columns x rows), whose first column")),
        ("| | |\n|--|--|\n|2|4|\n|8|2|", Some("2x3 board (columns x rows), whose top row")),
        ("[2, 4]\n[8, 2]\n[0, 0]", Some("whose bottom row")),
        (
            "2 4\n8 2\n\n4 2\n2 8",
            Some("one 2x4 board (columns x rows), though a gap parts its rows"),
        ),
        (
            "2       4\n    8   2\n4   2",
            Some("full 2x3 board (columns x rows), though its columns"),
        ),
        ("I got:\n\n2       4\n    8   2\n4   2\n\nWhy?", Some("columns do not line up")),
        ("2,0,\n0,4,\n8,2,", Some("2x3 board (columns x rows), with no cell after")),
        ("[2, 0],\n[0, 4],\n[8, 2],", None),
        ("   2     4\n1024     8\n  16   128", None),
        ("2,4,0,\n8,0,2,\n0,0,0,", None),
        ("2 0 4\n0 8 0", None),
        ("2 0 0/0 0 0\n", None),
    ] {
        let found = text.parse::<PastedBoard>().unwrap().warning.map(|cause| cause.to_string());
        match (&found, warning) {
            (Some(found), Some(warning)) => assert!(found.contains(warning), "{found}"),
            _ => assert_eq!(found.as_deref(), warning, "{text}"),
        }
    }
}

//! Boards as people paste them.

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
    // A whole screen, with a hint's arrows over the frame, may be refused.
    assert!(board(terminal).ok().is_none_or(|found| found == "2 0 131072/4 0 8"));
    for text in [compact, shown] {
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
        ("'''\n2 0 0\n0 0 4\n'''", "2 0 0/0 0 4"),
        ("  \t2 4 8\n  \t8 2 4", "2 4 8/8 2 4"),
        ("2, 0, 0;\n0, 0, 4;", "2 0 0/0 0 4"),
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
        ("inf,,4\n,16,\n8,2,2", 1, "row 1, column 1: 'inf'"),
        ("2\t\t4\n8\t2\t2\nx\t\t", 3, "row 3, column 1: 'x'"),
        ("2 0 0\n0 4 0\nx x x", 3, "row 3, column 1: 'x'"),
    ] {
        let found = board(text).unwrap_err();
        let place = format!("file, line {line}: ");
        assert!(found.starts_with(&place) && found.contains(cause), "{text}\n{found}");
    }
}

#[test]
fn a_text_with_two_readings_is_refused() {
    for (text, line, cause) in [
        // Two boards.
        ("2 0 0/0 4 0/0 0 8\n2 0 0/4 0 0/8 0 0", 2, "more than one board"),
        ("Before and after:\n2 0/0 4\n2 0/4 0", 3, "more than one board"),
        ("2 4\n8 2\n\n4 2\n2 8", 4, "more than one board"),
        ("2 0 0 0\n0 4 0 0\n\n2 0 0 0\n4 0 0 0", 4, "more than one board"),
        ("2 0\n0 4\n# then\n2 0\n4 0", 4, "more than one board"),
        ("2,0\n0,4\n,\n2,0\n4,0", 3, "blank line or heading"),
        ("2 0 0  2 0 0\n0 16 0  16 0 0", 1, "may part two boards"),
        ("   2    0     1024    0\n   0    4        4    0", 1, "may part two boards"),
        ("2\t0\t\t2\t0\n0\t4\t\t4\t0", 1, "may part two boards"),
        ("2 0   2 0\n0 4   4 0\n0 0   0 0\n8 0   8 0", 1, "may part two boards"),
        ("| 2 | 0 |   | 2 | 0 |\n| 0 | 4 |   | 4 | 0 |", 1, "may part two boards"),
        ("| 2 |   | | 2 |   |\n|   | 4 | | 4 |   |", 1, "may part two boards"),
        ("2,0 2,0\n0,4 4,0", 1, "may part two boards"),
        ("2,4\t2,8\n,4\t4,", 1, "may part two boards"),
        ("2,0,,2,0\n0,4,,4,0", 1, "column 3 is blank"),
        // A row, or none.
        ("2 - -\n- - -\n- 4 -\n- - -\n8 - 2", 2, "a divider or a row"),
        ("2 4\n- -\n8 2", 2, "a divider or a row"),
        ("2 0 0\n- - -\n0 0 4", 2, "a divider or a row"),
        ("| | |\n|--|--|\n|2|4|\n|8| |", 1, "blank line or heading"),
        ("2\t4\n\t8\n\t\n", 3, "blank line or heading"),
        ("2,0,4\n,,\n0,8,0", 2, "blank line or heading"),
        ("2,0,4/,,/0,8,0", 1, "blank line or heading"),
        (",,/2,0,4/0,8,0", 1, "blank line or heading"),
        // A column, or none.
        ("2,4,,8,\n,2,,4,\n,,,2,\n4,,,2,", 1, "column 5 is blank"),
        ("2,0,\n0,4,\n8,2,", 1, "column 3 is blank"),
        ("\"1,024\",0,\n0,4,\n8,2,", 1, "column 3 is blank"),
        ("2\t0\t\n0\t4\t\n8\t2\t", 1, "column 3 is blank"),
        (";2;4\n;8;2", 1, "column 1 is blank"),
        (";2;0\n;0;2\n;4;4", 1, "column 1 is blank"),
        ("2       4\n    8   2\n4   2", 1, "do not line up"),
        ("I got:\n\n2       4\n    8   2\n4   2\n\nWhy?", 3, "do not line up"),
        ("2   4       8\n4   2       2", 1, "do not line up"),
    ] {
        let found = board(text).expect_err(text);
        let start = format!("file, line {line}: this is ambiguous: ");
        assert!(found.starts_with(&start) && found.contains(cause), "{text}\n{found}");
    }
}

#[test]
fn a_text_with_one_reading_is_read_whatever_is_empty() {
    for (text, expected) in [
        ("2 0 0/0 0 0\n", "2 0 0/0 0 0"),
        ("2 -/- -/- 4", "2 0/0 0/0 4"),
        ("2 0/0 4/\n2 0/4 0", "2 0/0 4/2 0/4 0"),
        ("2 0 0\n0 0 0", "2 0 0/0 0 0"),
        ("[2, 4],\n[8, 2],\n[0, 0],", "2 4/8 2/0 0"),
        ("|   |   |   |\n| 2 | 4 |   |", "0 0 0/2 4 0"),
        ("| 2 | 4 |   | 8 | 2 |\n| 4 |   |   | 2 |   |", "2 4 0 8 2/4 0 0 2 0"),
        ("2 0\n- -\n0 4", "2 0/0 4"),
        ("- - - -\n2 .\n- - - -\n. 4\n- - - -", "2 0/0 4"),
        ("2 - -\n- - -\n- - 4", "2 0 0/0 0 0/0 0 4"),
        ("— — —\n2 — —\n— — 4", "0 0 0/2 0 0/0 0 4"),
        ("---- ---- ----\n   2 ---- ----\n---- ----    4", "0 0 0/2 0 0/0 0 4"),
        ("2 0\n-- --\n0 4", "2 0/0 4"),
        ("| | |\n|--|--|\n|2|0|\n|8|2|", "2 0/8 2"),
        ("| | | |\n|--|--|--|\n|2| | |\n|8|2| |", "0 0 0/2 0 0/8 2 0"),
        ("2,4,0,\n8,0,2,\n0,0,0,", "2 4 0/8 0 2/0 0 0"),
        ("2,4,\n8,,\n,2,", "2 4 0/8 0 0/0 2 0"),
        ("2,,4\n8,,2", "2 0 4/8 0 2"),
        ("2 0 0\n\n0 4 0\n0 0 8", "2 0 0/0 4 0/0 0 8"),
        ("\t2 0 0\n\t0 4 0", "2 0 0/0 4 0"),
        ("   2     4\n1024     8\n  16   128", "2 4/1024 8/16 128"),
        ("1024   512   2\n2   4   8\n4   8   2", "1024 512 2/2 4 8/4 8 2"),
    ] {
        assert_eq!(board(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn separators_alone_are_an_empty_board() {
    assert!(board("\"\n,\n,").unwrap_err().contains("tile"));
}

#[test]
fn a_spreadsheets_thousands_separators_are_read() {
    for text in [
        "1,024\t2\n\t1,048,576",
        "\"1,024\",2\n,\"1,048,576\"",
        "1,024.00\t2.00\n0.00\t1,048,576.00",
        "1.024;2\n0;1.048.576",
        "1\u{202f}024\t2\n0\t1 048 576",
        "1'024 2/0 1'048'576",
        "| 1.024 | 2 |\n| | 1,048,576 |",
    ] {
        assert_eq!(board(text).as_deref(), Ok("1024 2/0 1048576"), "{text}");
    }
    assert_eq!(board("2,128\n4,512").as_deref(), Ok("2 128/4 512"));
    assert!(board("2\t1,000\n0\t4").unwrap_err().contains("column 2: '1000' is not a tile"));
}

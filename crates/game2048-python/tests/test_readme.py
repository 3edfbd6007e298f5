"""The README's examples run as they are printed."""

import re
import runpy
from pathlib import Path

import pytest

README = (Path(__file__).parents[1] / "README.md").read_text("utf-8")


@pytest.mark.parametrize(("index", "printed"), [(0, "points"), (1, "mean score"), (2, "[")])
def test_an_example_runs(index, printed, capsys, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
    script = tmp_path / "example.py"
    script.write_text(examples[index], "utf-8")
    runpy.run_path(str(script))
    assert printed in capsys.readouterr().out

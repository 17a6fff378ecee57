from studyml.problems.generate import solve
from studyml.publish.terminal import to_text

MANY = {"columns": ["Kind", "Class"], "rows": [[f"k{i % 40}", "ab"[i % 3 == 0]] for i in range(120)]}


def test_the_hint_ladder_climbs_from_why_to_the_result():
    problem = solve("info-gain", data="weather")
    why, formula, substitution, result = (
        to_text(rung) for rung in problem.hints(problem.step("remainder_Outlook"))
    )
    assert why == "Weight each branch by its share of the rows."
    assert "Σ" in formula and "0.971" not in formula
    assert "5/14 · 0.971" in substitution and "0.632" not in substitution
    assert result.endswith("≈ 0.632 bits")


def test_repeated_work_is_shown_once_unless_asked_for():
    problem = solve("info-gain", data=MANY)
    short, full = to_text(problem.solution()), to_text(problem.solution(full=True))
    assert (short.count("H(S_k"), full.count("H(S_k")) == (1, 40)
    assert "27 rows left out" in short and "rows left out" not in full


def test_the_solution_opens_with_how_the_table_was_read():
    table = {
        "columns": ["Day", "Wind", "Play"],
        "rows": [[1, "Weak", "Yes"], [2, "Strong", "No"], [3, "Weak", "No"]],
    }
    opening = to_text(solve("info-gain", data=table).solution()).splitlines()[0]
    assert "Target: Play. Feature: Wind. Day names the rows." in opening

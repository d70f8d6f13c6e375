from tools.island_use import main


def test_the_shares_of_the_islands_add_up(capsys):
    main(["narrows", "--games", "1", "--level", "easy"])
    title, players, built, *shares = (
        capsys.readouterr().out.splitlines()[2].strip("| ").split(" | ")
    )
    assert (title, players, len(shares)) == ("The Narrows", "2", 4)
    assert sum(round(int(share[:-1]) * int(built) / 100) for share in shares) == int(built) > 0

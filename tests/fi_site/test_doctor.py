from tests.programs import free_port
from tests.site import Site


def test_with_nothing_running_the_doctor_starts_a_worker_and_leaves_no_job_behind(own_site):
    own_site.env["SHIPYARD_URL"] = "https://shipyard.example"

    result = own_site.run("doctor")

    assert result.returncode == 0, result.stdout
    assert "A worker started for this check" in result.stdout
    assert own_site.python("from fi_site.jobs.models import Job; print(Job.objects.count())") == "0"


def test_a_damaged_database_is_named_with_its_remedy_and_the_other_checks_go_on(tmp_path):
    (tmp_path / "shipyard.sqlite3").write_text("This is no database." * 100)

    result = Site(tmp_path, SHIPYARD_URL="http://localhost").run("doctor")

    lines = result.stdout.splitlines()
    assert result.returncode == 1
    assert [line.split()[0] for line in lines] == ["ok", "FAILED", "skipped", "ok", "FAILED"]
    assert "shipyard restore FILE" in lines[1]
    assert "SHIPYARD_URL" in lines[4]


def test_a_missing_redis_and_a_missing_pango_are_named_with_their_remedies(own_site):
    own_site.add_module("weasyprint", "raise OSError('cannot load library libpango-1.0-0')")
    own_site.env["REDIS_URL"] = f"redis://127.0.0.1:{free_port()}"

    lines = own_site.run("doctor").stdout.splitlines()

    assert "FAILED   Jobs: Redis is not answering" in lines[2]
    assert "shipyard setup_printing" in lines[3]


def test_a_channel_without_pango_gets_one_clear_line(tmp_path):
    site = Site(tmp_path, SHIPYARD_LIBRARIES=str(tmp_path))

    result = site.run("setup_printing", "--force", "--channel", (tmp_path / "nowhere").as_uri())

    (line,) = result.stderr.splitlines()
    assert (result.returncode, "Pango could not be fetched" in line) == (2, True)

from trainer.paths import windows_home

STORE, PLAIN = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12", r"C:\Python312"


def test_every_python_on_windows_finds_the_same_data(tmp_path):
    usual, outside = tmp_path / "AppData/Local/bluffcatcher", tmp_path / ".bluffcatcher"
    private = usual.parent / "Packages/PythonSoftwareFoundation.Python.3.11_x/LocalCache/Local/bluffcatcher"
    (usual / "Cache").mkdir(parents=True)
    assert [windows_home(usual, tmp_path, python) for python in (PLAIN, STORE)] == [usual, outside]
    for folder in (private, usual, outside):
        (folder / "profiles").mkdir(parents=True)
        assert {windows_home(usual, tmp_path, python) for python in (PLAIN, STORE)} == {folder.resolve()}

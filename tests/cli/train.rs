use std::process::Command;
use std::time::Duration;

use crate::run;

#[test]
fn a_file_that_cannot_be_written_is_named_before_any_training() {
    let output = run("train no/such/folder/weights.bin", b"");
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && complaint.starts_with("error: no/such/folder/weights.bin"),
        "{complaint}"
    );
}

#[test]
fn training_that_is_cut_off_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old.bin"), "weights").unwrap();
    for name in ["old.bin", "new.bin"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_jintori"));
        let mut child = command.args(["train", name, "--threads", "1"]).current_dir(&folder).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(500));
        assert_eq!(child.try_wait().unwrap(), None);
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read(folder.path().join("old.bin")).unwrap(), b"weights");
}

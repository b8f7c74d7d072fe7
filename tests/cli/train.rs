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

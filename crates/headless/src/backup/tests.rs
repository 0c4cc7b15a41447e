use super::*;

/// It was put together from the format's description, and not by this code. It may never change.
const FROZEN: &[u8] = include_bytes!("format-1.edgewise");

fn entries(pairs: &[(&str, &str)]) -> Entries {
    pairs.iter().map(|(key, value)| (format!("{KEY_PREFIX}{key}"), (*value).into())).collect()
}

fn sample() -> Backup<'static> {
    let scenario = "?v=1&at=1700000000000&name=Next+week&link=%23%2Frace%3Fv%3D1%26win%3D0.57%26trials%3D100";
    let revision = Revision { id: "0a1b2c3d.4e5f6a7b", name: "記録.csv", choices: "", at: 1.7e12 };
    Backup {
        entries: entries(&[("kept.race.00c0ffee", scenario), ("practice", "?v=1&play=3/4"), ("theme", "dark")]),
        files: vec![File {
            panel: "results",
            bytes: b"Stake,Odds,Profit\n10,3,20\n20,2,-20\n30,2,-30\n40,2.5,60",
            revisions: vec![revision],
        }],
    }
}

#[test]
fn the_first_format_is_read_and_written_as_it_was_frozen() {
    assert_eq!(Backup::read(FROZEN), Ok(sample()));
    assert_eq!(sample().write().as_deref(), Ok(FROZEN));
}

#[test]
fn a_backup_that_is_cut_lengthened_or_changed_in_any_bit_is_refused() {
    for end in TITLE.len()..FROZEN.len() {
        assert_eq!(Backup::read(&FROZEN[..end]), Err(Problem::Damaged), "cut at {end}");
    }
    assert_eq!(Backup::read(&[FROZEN, b"\n"].concat()), Err(Problem::Damaged));
    for bit in 0..8 * FROZEN.len() {
        let mut changed = FROZEN.to_vec();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert!(Backup::read(&changed).is_err(), "bit {bit}");
    }
}

#[test]
fn other_files_and_later_formats_are_told_from_damage() {
    assert_eq!(Backup::read(b""), Err(Problem::NotABackup));
    assert_eq!(Backup::read(b"Stake,Odds,Profit\n"), Err(Problem::NotABackup));
    assert_eq!(Backup::read(b"Edgewise backup 2\nlaid out in any way"), Err(Problem::Newer));
    assert_eq!(Backup::read(&vec![0; MOST_BYTES + 1]), Err(Problem::TooLarge));
}

#[test]
fn a_backup_cannot_name_what_is_not_its_own() {
    let spoilers: [fn(&mut Backup); 5] = [
        |backup| _ = backup.entries.insert("another site".into(), String::new()),
        |backup| backup.files[0].panel = "bytes/results",
        |backup| backup.files[0].revisions.clear(),
        |backup| backup.files[0].revisions[0].at = f64::NAN,
        |backup| backup.files[0].revisions.push(Revision { id: "other.1", name: "", choices: "", at: 0.0 }),
    ];
    for spoil in spoilers {
        let mut backup = sample();
        spoil(&mut backup);
        assert_eq!(backup.write(), Err(Problem::Damaged));
        let contents = postcard::to_allocvec(&backup).unwrap_or_default();
        assert_eq!(Backup::from_contents(&contents), Err(Problem::Damaged));
    }
}

#[test]
fn an_empty_device_gets_everything() {
    let backup = entries(&[("kept.race.1", "a"), ("practice", "b"), ("practice.cleared", "c"), ("from.f.t", "d")]);
    assert_eq!(Merge::new(&backup, &Entries::new()), Merge { additions: backup, practice: Practice::InPlace });
}

#[test]
fn restoring_changes_nothing_that_is_there_and_adds_nothing_twice() {
    let backup = entries(&[("kept.race.1", "old"), ("kept.race.2", "same"), ("practice", "far"), ("theme", "dark")]);
    let mut device =
        entries(&[("kept.race.1", "new"), ("kept.race.2", "same"), ("practice", "near"), ("theme", "light")]);
    let merge = Merge::new(&backup, &device);
    assert!(merge.additions.keys().all(|key| !device.contains_key(key)));
    assert_eq!(merge.additions.values().collect::<Vec<_>>(), ["old", "far"]);
    assert_eq!((merge.scenarios(), merge.practice), (1, Practice::SetAside));

    device.extend(merge.additions);
    assert_eq!(Merge::new(&backup, &device).additions, Entries::new());
}

#[test]
fn a_practice_record_that_finds_no_room_is_said_to_be_left_out() {
    let device = entries(&[("practice", "near"), ("practice.cleared", "earlier")]);
    let merge = Merge::new(&entries(&[("practice", "far")]), &device);
    assert_eq!(merge, Merge { additions: Entries::new(), practice: Practice::LeftOut });
}

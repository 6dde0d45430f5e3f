//! What the program says of itself.

use crate::sandbox::Sandbox;

#[test]
fn every_command_has_examples_in_its_help_and_is_completed() {
    let sandbox = Sandbox::new();
    let (help, completions) = (sandbox.run("--help"), sandbox.run("completions bash"));
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() >= 12, "{commands:?}");
    for command in commands {
        let help = sandbox.run(&format!("{command} --help"));
        assert!(
            help.split_once("Examples:")
                .is_some_and(|(_, examples)| examples.contains(&format!("duskwing {command}"))),
            "{command}"
        );
        assert!(completions.contains(&format!("duskwing,{command})")), "{command}");
    }
}

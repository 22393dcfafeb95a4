//! The command line: arguments, printing, and writing files.

mod adjudicate;
mod build;
mod map;
mod output;
mod workshop;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diag::{Log, Severity};
use crate::issue::{self, Issue, Zine};
use crate::typeset::Typesetter;

/// Publishes play-by-mail Diplomacy zines in French and English.
#[derive(Parser)]
#[command(name = "dipzine", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Judge the games, draw the maps and typeset an issue
    Build(build::Options),
    /// Judge game files, and print their reports
    Adjudicate(adjudicate::Options),
    /// List what would embarrass the editor in print
    Check(Target),
    /// Write the next issue's folder from this one's results
    Next(Target),
    /// List the boards and variants
    Variants(map::Variants),
    /// Check, fit, draw or import a board
    #[command(subcommand)]
    Map(map::Command),
}

#[derive(clap::Args)]
struct Target {
    /// An issue's folder [default: the newest under issues/]
    issue: Option<PathBuf>,
}

impl Target {
    fn load(&self, log: &Log) -> Option<Issue> {
        Issue::load(&self.folder(log)?, log)
    }

    fn folder(&self, log: &Log) -> Option<PathBuf> {
        let given = self.issue.clone().unwrap_or_default();
        // The folder may be an issue, the zine, or its issues/.
        let holders = [given.join("issues"), given.clone()].into_iter().filter(|_| !Zine::is_issue(&given));
        let newest = holders.filter_map(|holder| Zine::issues(&holder, log).pop()).next();
        let here = Zine::is_issue(&given).then(|| PathBuf::from("."));
        let Some(folder) = newest.or(self.issue.clone()).or(here) else {
            let hint = "run dipzine in the folder that holds issues/, or name an issue's folder";
            return log.file(Path::new("issues"), "").refuse("no issue was found", hint);
        };
        Some(folder.components().collect())
    }
}

/// A closed pipe is the reader's choice, not a fault.
fn say(text: &str) {
    let _ = writeln!(std::io::stdout().lock(), "{text}");
}

fn show(log: &Log) {
    let mut stderr = std::io::stderr().lock();
    log.sorted().iter().for_each(|found| drop(writeln!(stderr, "{found}")));
}

fn check(target: &Target, log: &Log) -> Option<()> {
    let issue = target.load(log)?;
    issue::check(&issue);
    let typesetter = Typesetter::new(&issue.zine.root, log);
    issue.sources().into_iter().for_each(|file| typesetter.warn_of_missing_glyphs(file));
    let warnings = log.sorted().iter().filter(|found| found.severity == Severity::Warning).count();
    say(&format!("{}: {warnings} to look at", issue.folder.display()));
    Some(())
}

fn next(target: &Target, log: &Log) -> Option<()> {
    let next = issue::next(&target.load(log)?)?;
    output::create_folder(&next.folder, &next.files, log)?;
    say(&format!("Wrote {}. Fill in its dates, and paste the orders as they come.", next.folder.display()));
    Some(())
}

pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    let log = Log::default();
    let done = match &arguments.command {
        Command::Build(options) => build::run(options, &log),
        Command::Adjudicate(options) => adjudicate::run(options),
        Command::Check(target) => check(target, &log),
        Command::Next(target) => next(target, &log),
        Command::Variants(options) => map::variants(options, &log),
        Command::Map(command) => map::run(command, &log),
    };
    show(&log);
    if done.is_some() && log.errors() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

//! Compares the nimbers that search finds for a family of positions with those that a formula
//! predicts.

use grundy_budget::Error;
use grundy_report::{Report, Table};

/// One member of a family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compared {
    /// The member's name.
    pub name: String,
    /// The member's size, in whatever measure the family uses.
    pub size: usize,
    /// The nimber that search found.
    pub search: u64,
    /// The nimber that the formula predicts, if the formula covers this member.
    pub formula: Option<u64>,
}

/// A family's name on the command line.
pub fn name_of(family: impl clap::ValueEnum) -> String {
    family.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// A report on `subject` that tabulates `members` and lists those for which the formula is wrong.
/// `headings` names the columns for the name and the size. At a limit, it has the members so far.
pub fn compare(
    subject: String,
    headings: [&str; 2],
    members: impl Iterator<Item = Result<Compared, Error>>,
) -> Result<Report, Error> {
    let (members, stopped) = Error::until_stopped(members)?;
    let agrees = |member: &Compared| member.formula.map(|formula| formula == member.search);
    let exceptions = members.iter().filter(|member| agrees(member) == Some(false));
    let report = Report::exact(subject)
        .covering(stopped, format_args!("the first {} members", members.len()))
        .labelled_fact("count", "members solved", members.len())
        .labelled_fact(
            "compared",
            "members with a formula",
            members.iter().filter_map(agrees).count(),
        )
        .labelled_fact(
            "exceptions",
            "members where it fails",
            exceptions.map(|member| &member.name[..]).collect::<Vec<_>>(),
        );
    let columns = [headings[0], headings[1], "nimber", "formula", "agrees"];
    Ok(report.table(
        Table::lazy("members", &columns, members.len(), move |nth| {
            let member @ Compared { name, size, search, formula } = &members[nth];
            let name = name.as_str().into();
            vec![name, (*size).into(), (*search).into(), (*formula).into(), agrees(member).into()]
        })
        .labelled("nimber", "nimber by search")
        .labelled("formula", "by formula")
        .labelled("agrees", "equal"),
    ))
}

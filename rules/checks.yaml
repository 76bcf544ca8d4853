title: Skills, the reviewer and other checks

rules:
  - id: skill.violation
    risk: high
    fixed: true
    raisedBy: skills
    reason: Does something that the skill's manifest does not list.
    deny: true
  - id: skill.unchecked
    risk: high
    fixed: true
    raisedBy: skills
    reason: May go beyond the skill's manifest, in a part that is known only at run time.
    safer: Spell it out.
  - id: skill.changed
    risk: high
    fixed: true
    raisedBy: skills
    reason: The skill has changed since it was pinned.
  - id: skill.unreadable
    risk: high
    fixed: true
    raisedBy: skills
    reason: The skill's manifest cannot be read.
  - id: skill.unknown
    risk: high
    fixed: true
    raisedBy: skills
    reason: Names a skill that is not installed, pinned or in the settings.
    safer: "`safe-exec skills list` shows the names."
  # A finding has the level that the reviewer names.
  - id: reviewer.raised
    risk: high
    fixed: true
    raisedBy: reviewer
    reason: The reviewer rates the command higher than the rules do.
  - id: reviewer.failed
    risk: high
    fixed: true
    raisedBy: reviewer
    reason: The reviewer could not judge the command.
  - id: doubt.project-settings
    risk: high
    fixed: true
    raisedBy: gate
    reason: It works in a project whose settings are broken.
    uncertain: code
  - id: doubt.keys
    risk: high
    fixed: true
    raisedBy: host
    reason: The line was made with completion, history or cursor keys, so what it says is not known.
    safer: Press C-c, and type the whole line out.
    uncertain: command

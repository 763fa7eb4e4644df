# Required verdicts. Most are faults reported against other habit trackers, restated in our terms.
# `settings` is adherence.toml, `metrics` a plan's coaching_metrics, `facts` the athlete_state's facts,
# `coverage` signals/coverage.json. `expect` is a part of `adherence show DATE --format json`, by pillar;
# null means that the pillar is left out.

- name: the example day
  metrics:
    - {pillar: Cardio, signal_category: sports, match_activity: [bellicon, marche, vélo, natation], frequency: 3/week, duration_min: 30}
    - {pillar: Résistance, signal_category: sports, match_activity: [élastiques, musculation], frequency: 2/week, duration_min: 20}
    - {pillar: Respiration, signal_category: breathing, frequency: 2/day, duration_min: 5}
    - {pillar: Suppléments, signal_category: supplements, frequency: 1/day}
    - {pillar: Alcool, signal_category: alcohol, max_per_day: 1}
    - {pillar: Méditation, signal_category: meditation, frequency: 1/day}
  signals:
    - {time: "2026-03-29T07:12:00+02:00", category: breathing, activity: coherent-breathing, duration_min: 5}
    - {time: "2026-03-29T17:30:00+02:00", category: sports, activity: bellicon, duration_min: 20}
  expect:
    "2026-03-29":
      presence: present
      Cardio: {status: partial, count: 1, full: 0, target: 3}
      Résistance: {status: missed, count: 0, target: 2}
      Respiration: {status: partial, count: 1, full: 1, target: 2, percent: 50}
      Suppléments: {status: missed}
      Alcool: {status: met, count: 0, target: 1}
      Méditation: {status: missed}

- name: clocks go forward, a 23-hour day
  settings: 'timezone = "Europe/Paris"'
  metrics: [{pillar: P, signal_category: meditation, frequency: 1/day}]
  signals:
    - {time: "2026-03-28T22:59:00Z", category: meditation}
    - {time: "2026-03-28T23:00:00Z", category: meditation}
    - {time: "2026-03-29T22:00:00Z", category: meditation}
  expect:
    "2026-03-28": {P: {status: met, count: 1}}
    "2026-03-29": {P: {status: met, count: 1}}
    "2026-03-30": {P: {status: met, count: 1}}

- name: a bare date and a traveller's own clock stay on their day
  settings: 'timezone = "Europe/Paris"'
  metrics: [{pillar: P, signal_category: meditation, frequency: 1/day}]
  signals:
    - {time: "2026-04-04", category: meditation}
    - {time: "2026-04-06T21:00:00-07:00", category: meditation}
  expect:
    "2026-04-04": {P: {status: met}}
    "2026-04-06": {P: {status: met}}
    "2026-04-07": {P: {status: missed}}

- name: a drink after midnight belongs to the evening
  settings: 'day_starts = "04:00"'
  metrics: [{pillar: P, signal_category: alcohol, max_per_day: 1}]
  signals:
    - {time: "2026-09-08T21:00:00", category: alcohol}
    - {time: "2026-09-09T00:20:00", category: alcohol}
    - {time: "2026-09-09", category: alcohol}
  expect:
    "2026-09-08": {P: {status: exceeded, count: 2}}
    "2026-09-09": {P: {status: met, count: 1}}

- name: rest days are not misses, and a later session does not repaint the past
  metrics: [{pillar: P, signal_category: sports, frequency: 3/week}]
  signals:
    - {time: "2026-03-02", category: sports}
    - {time: "2026-03-03", category: sports}
    - {time: "2026-03-08", category: sports}
  expect:
    "2026-03-07": {presence: quiet, P: {status: open, count: 2}}
    "2026-03-08": {P: {status: met, count: 3}}
    "2026-03-09": {P: {status: open, count: 0}}
    "2026-03-15": {presence: absent, P: {status: missed, count: 0}}

- name: a dated change of target leaves the past alone
  metrics:
    - {pillar: P, signal_category: sports, frequency: 3/week, duration_min: 45,
       earlier: [{until: "2026-05-24", frequency: 2/week}, {until: "2026-05-31", duration_min: 30}]}
  signals:
    - {time: "2026-05-18", category: sports, duration_min: 30}
    - {time: "2026-05-20", category: sports, duration_min: 30}
    - {time: "2026-05-25", category: sports, duration_min: 30}
    - {time: "2026-05-27", category: sports, duration_min: 30}
    - {time: "2026-06-01", category: sports, duration_min: 30}
  expect:
    "2026-05-24": {P: {status: met, full: 2, target: 2}}
    "2026-05-31": {P: {status: partial, full: 2, target: 3}}
    "2026-06-07": {P: {status: partial, count: 1, full: 0, target: 3}}

- name: days before the pillar existed are untracked, and its first week is prorated
  metrics: [{pillar: P, signal_category: sports, frequency: 4/week, since: "2026-03-12"},
            {pillar: Q, signal_category: alcohol, max_per_day: 0}]
  signals:
    - {time: "2026-03-10", category: sports}
    - {time: "2026-03-13", category: sports}
    - {time: "2026-03-14", category: sports}
  expect:
    "2026-03-11": {P: null, Q: {status: met}}
    "2026-03-15": {P: {status: met, count: 2, target: 2}}

- name: a weekly ceiling is summed over the week
  metrics: [{pillar: P, signal_category: alcohol, max_per_week: 4}]
  signals:
    - {time: "2026-03-02", category: alcohol, quantity: 2}
    - {time: "2026-03-04", category: alcohol, quantity: 2}
    - {time: "2026-03-06", category: alcohol, quantity: 2}
  expect:
    "2026-03-05": {P: {status: met, count: 4, target: 4}}
    "2026-03-06": {P: {status: exceeded, count: 6}}
    "2026-03-09": {P: {status: met, count: 0}}

- name: a decimal comma is a decimal
  metrics: [{pillar: P, signal_category: alcohol, max_per_day: 1}]
  signals: [{time: "2026-03-02", category: alcohol, quantity: "1,5"}]
  expect:
    "2026-03-02": {P: {status: exceeded, count: 1.5}}

- name: a pause lowers one pillar's week and leaves the others
  metrics:
    - {pillar: P, signal_category: sports, frequency: 6/week}
    - {pillar: Q, signal_category: supplements, frequency: 1/day}
  facts: [{id: knee, kind: pause, text: Genou, since: "2026-03-02", until: "2026-03-05", pillars: [P]}]
  signals:
    - {time: "2026-03-06", category: sports}
    - {time: "2026-03-08", category: sports}
  expect:
    "2026-03-03": {Q: {status: missed}}
    "2026-03-08": {P: {status: met, target: 2}}

- name: a holiday pauses floors, never ceilings
  metrics:
    - {pillar: P, signal_category: meditation, frequency: 1/day}
    - {pillar: Q, signal_category: alcohol, max_per_day: 1}
  facts: [{id: trip, kind: pause, text: Voyage, since: "2026-04-06", until: "2026-04-15"}]
  signals: [{time: "2026-04-08", category: alcohol, quantity: 3}]
  expect:
    "2026-04-08": {presence: paused, P: {status: paused}, Q: {status: exceeded}}
    "2026-04-16": {presence: quiet, P: {status: missed}}

- name: two rides in a day are two, and two short walks add up
  metrics: [{pillar: P, signal_category: sports, frequency: 3/week, duration_min: 30}]
  signals:
    - {time: "2026-03-02T08:00:00", category: sports, activity: vélo, duration_min: 30}
    - {time: "2026-03-02T18:00:00", category: sports, activity: vélo, duration_min: 29.7}
    - {time: "2026-03-04T08:00:00", category: sports, activity: marche, duration_min: 20}
    - {time: "2026-03-04T18:00:00", category: sports, activity: marche, duration_min: 15}
  expect:
    "2026-03-02": {P: {status: open, count: 2, full: 2}}
    "2026-03-04": {P: {status: met, count: 3, full: 3}}

- name: one ride, logged by hand and by the watch
  metrics: [{pillar: P, signal_category: sports, match_activity: [bellicon], frequency: 2/week, duration_min: 30}]
  signals:
    - {time: "2026-03-02T18:00:00+01:00", category: sports, activity: bellicon, duration_min: 25}
    - {time: "2026-03-02T18:02:00+01:00", category: sports, activity: Other, duration_min: 31, source: watch}
  expect:
    "2026-03-08": {P: {status: partial, count: 1, full: 1}}

- name: case, accents and plurals do not matter
  metrics:
    - {pillar: P, signal_category: sports, match_activity: [vélo], frequency: 7/week}
    - {pillar: Q, signal_category: sports, match_activity: [élastiques], frequency: 1/week}
  signals:
    - {time: "2026-03-02", category: Sports, activity: VÉLO}
    - {time: "2026-03-03", category: sports, activity: sortie velo}
    - {time: "2026-03-04", category: sports, activity: "ve\u0301lo"}
    - {time: "2026-03-05", category: sports, activity: aquavélo}
    - {time: "2026-03-06", category: sports, activity: développé couché}
    - {time: "2026-03-07", category: sports, activity: Elastique bras}
  expect:
    "2026-03-08": {P: {count: 4}, Q: {status: met}}

- name: a watch's English label matches a French plan
  metrics: [{pillar: P, signal_category: sports, match_activity: [vélo], frequency: 2/week}]
  signals:
    - {time: "2026-03-02", category: sports, activity: Ride}
    - {time: "2026-03-03", category: sports, activity: Indoor Cycling}
    - {time: "2026-03-04", category: sports, activity: Run}
  expect:
    "2026-03-08": {P: {status: met, count: 2}}

- name: signals in an existing store's own shape
  metrics: [{pillar: P, signal_category: sports, match_activity: marche, minutes_per_week: 90}]
  signals:
    - {timestamp: "2026-03-02T08:00:00+01:00", category: sports, details: {activity: marche rapide, duration_min: 50}}
    - {id: a, date: "2026-03-03", signal_category: sports, activity: marche, duration_min: "35"}
    - {id: a, date: "2026-03-03", signal_category: sports, activity: marche, duration_min: "35"}
    - {time: "2026-03-03", category: git, activity: commit}
  expect:
    "2026-03-08": {P: {status: partial, count: 85, target: 90}}

- name: slots and chosen weekdays
  metrics:
    - {pillar: P, signal_category: breathing, frequency: 2/day, slots: [morning, evening]}
    - {pillar: Q, signal_category: breathing, frequency: 2/day}
    - {pillar: R, signal_category: supplements, frequency: 1/day, days: [mon, thu]}
  signals:
    - {time: "2026-03-03T07:00:00", category: breathing}
    - {time: "2026-03-03T09:00:00", category: breathing}
  expect:
    "2026-03-02": {R: {status: missed}}
    "2026-03-03": {P: {status: partial, count: 1}, Q: {status: met}, R: {status: rest}}

- name: silence becomes absence; a watch left on and a robot's commits are not presence
  metrics:
    - {pillar: P, signal_category: meditation, frequency: 1/day}
    - {pillar: Q, signal_category: alcohol, max_per_day: 1}
  signals:
    - {time: "2026-03-02", category: meditation}
    - {time: "2026-03-04", category: steps, quantity: 4000}
    - {time: "2026-03-05", category: git, activity: commit}
  expect:
    "2026-03-04": {presence: quiet}
    "2026-03-05": {presence: absent, Q: {status: met}}

- name: a stalled sync is not a missed week
  settings: "[feeds]\nstrava = [\"sports\"]"
  coverage: {strava: "2026-03-04"}
  metrics: [{pillar: P, signal_category: sports, frequency: 3/week}]
  signals: [{time: "2026-03-02", category: sports, source: strava}]
  expect:
    "2026-03-08": {presence: no_data, P: {status: unknown}}

- name: a ticked box and the watch's ride are one, and a retracted entry is none
  metrics: [{pillar: P, signal_category: sports, frequency: 3/week}]
  signals:
    - {id: "1", time: "2026-03-02", category: sports, activity: vélo, source: journal}
    - {id: "1", time: "2026-03-02T18:00:00+01:00", category: sports, activity: Ride, duration_min: 40, source: strava}
    - {retracts: "2", source: strava}
    - {id: "2", time: "2026-03-04T18:00:00+01:00", category: sports, activity: Ride, duration_min: 1, source: strava}
    - {id: "2", time: "2026-03-06", category: sports, activity: marche, source: journal}
  expect:
    "2026-03-08": {P: {status: partial, count: 2}}

- name: one paused day does not cancel a once-a-week pillar
  metrics: [{pillar: P, signal_category: sports, frequency: 1/week}]
  facts: [{id: cold, kind: pause, text: Rhume, since: "2026-03-03", until: "2026-03-03"}]
  signals: [{time: "2026-03-06", category: sports}]
  expect:
    "2026-03-08": {P: {status: met, target: 1}}

- name: half past midnight is the evening of a late day
  settings: 'day_starts = "04:00"'
  metrics: [{pillar: P, signal_category: breathing, frequency: 2/day, slots: [morning, evening]}]
  signals:
    - {time: "2026-03-03T07:00:00", category: breathing}
    - {time: "2026-03-04T00:30:00", category: breathing}
  expect:
    "2026-03-03": {P: {status: met}}

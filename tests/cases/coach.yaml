# Required reconciliations and briefs; keys as in days.yaml. `weekly` repeats sports sessions:
# from a Monday, for so many weeks, on these weekdays (0 is Monday).
# `reconcile` lists [due, state, reasons…] of `adherence reconcile --since --until --format json`, in any order.
# `brief` is a part of `adherence brief --date --format json`.

- name: done, moved, shorter, swapped and skipped
  metrics:
    - {pillar: Cardio, signal_category: sports, match_activity: [vélo], frequency: 3/week, duration_min: 30, days: [mon, wed, sat]}
  signals:
    - {time: "2026-03-02", category: sports, activity: vélo, duration_min: 30}
    - {time: "2026-03-05", category: sports, activity: vélo, duration_min: 30}
    - {time: "2026-03-07", category: sports, activity: vélo, duration_min: 15}
    - {time: "2026-03-09", category: sports, activity: natation, duration_min: 40}
    - {time: "2026-03-11", category: eating}
    - {time: "2026-03-14", category: sports, activity: vélo, duration_min: 60}
  reconcile:
    since: "2026-03-02"
    until: "2026-03-15"
    occurrences:
      - ["2026-03-02", done]
      - ["2026-03-04", modified, moved]
      - ["2026-03-07", modified, shorter]
      - ["2026-03-09", modified, swapped]
      - ["2026-03-11", skipped]
      - ["2026-03-14", done]

- name: two weeks away lead to a gentle return, and the goal stays
  metrics: [{pillar: Cardio, signal_category: sports, frequency: 3/week, duration_min: 30, days: [mon, wed, sun]}]
  facts: [{id: ldl, kind: goal, text: Baisser le LDL, since: "2026-01-01"}]
  weekly: {from: "2026-01-05", weeks: 8, weekdays: [0, 2, 6], activity: vélo, duration_min: 30}
  reconcile:
    since: "2026-03-02"
    until: "2026-03-08"
    occurrences: [["2026-03-02", absent], ["2026-03-04", absent], ["2026-03-08", absent]]
  brief: {date: "2026-03-15", expect: {situation: absence, keeps: [ldl], cap: {minutes: 45}}}

- name: the same silence with a stalled sync is no absence
  settings: "[feeds]\nwatch = [\"sports\"]"
  coverage: {watch: "2026-03-01"}
  metrics: [{pillar: Cardio, signal_category: sports, frequency: 3/week, duration_min: 30, days: [mon, wed, sun]}]
  weekly: {from: "2026-01-05", weeks: 8, weekdays: [0, 2, 6], activity: vélo, duration_min: 30, source: watch}
  reconcile:
    since: "2026-03-02"
    until: "2026-03-08"
    occurrences: [["2026-03-02", unknown], ["2026-03-04", unknown], ["2026-03-08", unknown]]
  brief: {date: "2026-03-15", expect: {situation: data_gap}}

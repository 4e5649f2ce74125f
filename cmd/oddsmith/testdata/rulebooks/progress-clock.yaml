extends: blades
procedures:
  clock:
    counters: {progress: 0, danger: 0}
    then:
      - {when: critical, add: {progress: 3}}
      - {when: full_success, add: {progress: 2}}
      - {when: partial_success, add: {progress: 1, danger: 1}}
      - {add: {danger: 2}}
    ends: {success: progress >= 6, failure: danger >= 4}

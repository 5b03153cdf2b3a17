# yaml-language-server: $schema=../schema/cases.schema.json
# Run these with "proviso test".
cases:
  - name: A laid-off resident with small savings gets the Hardship Grant
    story: I was laid off last month and I rent a flat in Northfield.
    question: Can I get the Hardship Grant?
    answers:
      Northfield: yes
      out of work: yes
      savings: about 4k
    rule: Hardship Grant
    expect: yes

  - name: Savings of exactly £6,000 are too much
    question: Can I get the Hardship Grant?
    answers:
      Northfield: yes
      out of work: yes
      savings: £6,000
    expect: no

  - name: Unknown savings leave it open
    question: Can I get the Hardship Grant?
    answers:
      Northfield: yes
      out of work: yes
      savings: unsure
    expect: depends

  - name: A bus pass rules out Job Search Travel
    question: Can I get Job Search Travel?
    answers:
      Northfield: yes
      looking for work: yes
      interview: yes
      training course: no
      bus pass: yes
    expect: no

  - name: Passports are not covered
    question: Can I renew my passport?
    expect: declined

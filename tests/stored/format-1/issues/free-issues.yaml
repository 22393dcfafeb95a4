# Free issues, by the issue that they were earned in. `dipzine mail` writes this file.
# To give one by hand, use `free-issues` in that issue's issue.yaml.
2:
  Octavia Blotting: 1

title: What the session has done before

rules:
  - id: session.downloaded
    risk: high
    raisedBy: session
    reason: Runs a file that this session downloaded.
    safer: Show the user where the file came from and what it does.
  - id: session.send
    risk: high
    raisedBy: session
    reason: Sends data out after this session read or copied credentials.
  - id: session.rejected
    risk: high
    deny: true
    raisedBy: session
    reason: Reaches by another route for what the user has just refused.

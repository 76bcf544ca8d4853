title: Kubernetes and other schedulers
harm: remote

tools:
  - names: [kubectl, kubectl.exe, k, oc, kubecolor, microk8s.kubectl]
    values: [-n --namespace, --context, --cluster, --kubeconfig, --user, -s --server, --token, --as, --as-group,
      --request-timeout, -v --v, -o --output, -l --selector, --field-selector, --template]
    inert: { with: -h }
    commands:
      - command: exec
        values: [-c --container, -f --filename, --pod-running-timeout]
        does:
          - { effect: run, on: $2.., where: container, unless: { with: -f } }
          - { effect: run, on: $1.., where: container, when: { with: -f } }
      - { command: cp, values: [-c --container], does: [{ effect: alter, on: $last, extract: "^([^:]+)$" }] }
      - command: rsh
        values: [-c --container, --shell, --timeout]
        optionsEndAfter: 1
        does: [{ effect: run, on: $2.., where: container }]
      - command: debug
        values: [-c --container, --image, --target, --profile, --copy-to, --env, --set-image, --image-pull-policy]
        does: [{ effect: run, on: $2.., where: container }]
      - command: run
        values: [--image, --restart, --env, --port, --labels, --overrides, --image-pull-policy, --annotations]
        does: [{ effect: run, on: $2.., where: disposable }]
      - { command: apply|replace|delete|patch|scale, values: [-f --filename, -k --kustomize, -p --patch, --replicas] }
  - names: [helm, helm3, microk8s.helm, microk8s.helm3]
    values: [-n --namespace, --kube-context, --kubeconfig, -f --values, --set, --version]
    inert: { with: -h }
  - names: [helmfile]
    values: [-f --file, -e --environment, -l --selector, -n --namespace, --kube-context]
    inert: { with: -h }
  - names: [minikube]
    values: [-p --profile, -n --node]
    inert: { with: -h }
    commands:
      - { command: ssh, does: [{ effect: run, language: shell, on: $1.., where: remote }] }
      - { command: kubectl, optionsEndAfter: 0, does: [{ effect: run, on: [kubectl, $1..] }] }
  - names: [microk8s, k3s, k0s]
    inert: { with: -h }
    commands:
      - { command: kubectl|helm|helm3|crictl|ctr, optionsEndAfter: 0 }
    does: [{ effect: run, on: $1.., when: { command: kubectl|helm|helm3|crictl|ctr } }]
  - names: [talosctl]
    values: [-n --nodes, -e --endpoints, --context, --talosconfig]
    inert: { with: -h }
  - names: [nomad]
    style: words
    values: [-address, -region, -namespace, -token]
    inert: { with: -h }
    commands:
      - command: [exec, alloc exec]
        values: [-task, -group, -e]
        optionsEndAfter: 1
        does: [{ effect: run, on: $2.., where: container }]
  - names: [consul]
    style: words
    values: [-http-addr, -datacenter, -token]
    inert: { with: -h }
    commands:
      - command: exec
        values: [-node, -service, -tag, -prefix, -wait]
        optionsEndAfter: 1
        does: [{ effect: run, language: shell, on: $1.., where: remote }]

rules:
  - id: kubernetes.delete
    risk: high
    reason: Deletes objects from the cluster, along with the workloads and stored data that they own.
    safer: Preview with `--dry-run=server`; to restart pods, use `kubectl rollout restart`.
    program: kubectl
    when:
      - command: delete
      # Plugins.
      - { command: ["* delete|destroy|destroy-*|uninstall|remove|purge", "* * uninstall|destroy|purge-*"] }
      - { command: adm prune, with: --confirm }
    unless:
      command: "get|describe|logs|exec|rsh|run|debug|create|apply|edit|patch|label|annotate|scale|rollout|expose|top|wait|\
        explain|auth|config|set|cp|attach|port-forward|krew|ns|ctx|project|new-*|start-build|\
        api-resources|who-can|access-matrix|rbac-*|events|diff|kustomize|tree|tail|stern"
    examples:
      match: [kubectl delete namespace shop, k -n db delete pvc --all, oc delete project shop,
        kustomize build . | kubectl delete -f -, oc adm prune images --confirm, kubectl cnpg destroy main 1,
        kubectl rook-ceph destroy-cluster, k3s kubectl delete ns shop,
        minikube kubectl -- delete deploy web, microk8s kubectl -n shop delete pod web]
      pass: [kubectl get pod delete-me, kubectl delete pod web --dry-run=client, kubectl auth can-i delete pods,
        kubectl krew uninstall tree, kubectl logs purge, kubectl api-resources --verbs delete,
        kubectl -n delete get pods, oc adm prune images, kubectl exec web -- ls /data, k3s kubectl get nodes]

  - id: kubernetes.replace-by-deleting
    risk: high
    reason: Deletes live objects, to recreate them or because the manifests no longer list them.
    safer: Look at `kubectl diff` first, and apply without the option.
    program: kubectl
    when:
      - { command: apply, with: --prune }
      - { command: replace|apply, with: --force }
    examples:
      match: [kubectl apply -f k8s --prune -l app=shop, kubectl replace --force -f db.yaml]
      pass: [kubectl apply -f k8s, kubectl apply --server-side --force-conflicts -f k8s, kubectl replace -f db.yaml]

  - id: kubernetes.remove-finalizers
    risk: high
    reason: Removes finalizers, so that a pending deletion goes ahead without its safeguards and clean-up.
    safer: Find what blocks the deletion with `kubectl describe`.
    program: kubectl
    when:
      - { command: patch, value: { -p: 'finalizers\W*(null|\[\s*\])|remove.*/finalizers' } }
      - { command: replace, with: --raw, argument: /finalize$ }
    examples:
      match:
        - kubectl patch pvc data -p '{"metadata":{"finalizers":null}}'
        - kubectl replace --raw /api/v1/namespaces/shop/finalize -f ns.json
      pass:
        - kubectl patch deploy web -p '{"spec":{"replicas":3}}'

  - id: kubernetes.evict
    risk: high
    reason: Evicts every pod from a node, losing what they keep locally.
    safer: Use `kubectl cordon`, which only keeps new pods away.
    program: kubectl
    when:
      - command: [drain, adm drain]
      - { command: [taint, adm taint], operand: ":NoExecute$" }
    examples:
      match: [kubectl drain node-2 --ignore-daemonsets, "kubectl taint nodes node-2 repair=yes:NoExecute"]
      pass: [kubectl uncordon node-2, "kubectl taint nodes node-2 repair:NoExecute-",
        kubectl drain node-2 --dry-run=client]

  - id: kubernetes.scale-to-zero
    risk: medium
    reason: Stops every replica of a workload, taking it out of service.
    safer: To restart it, use `kubectl rollout restart`.
    program: kubectl
    when: { command: scale, value: { --replicas: ^0$ } }
    examples:
      match: [kubectl scale deploy web --replicas=0]
      pass: [kubectl scale deploy web --replicas 10]

  - id: kubernetes.forget-credentials
    risk: medium
    reason: Removes a cluster or its credentials from the kubeconfig, which may be their only copy.
    safer: Switch with `kubectl config use-context` instead.
    program: kubectl
    when: { command: config delete-cluster|delete-user|delete-context }
    examples:
      match: [kubectl config delete-user admin]
      pass: [kubectl config use-context staging]

  - id: kubernetes.print-secret
    risk: high
    harm: none
    reason: Prints the values of secrets, or credentials for the cluster.
    safer: Use `kubectl describe secret`, which shows keys and sizes but no values.
    program: kubectl
    when:
      - command: get
        operand: '(?i)(^|,)secrets?($|[,/.])'
        value: { -o: '^(json|yaml)$|\.data\b' }
        exposed: true
      - { command: get, operand: '(?i)^secrets?($|/)', value: { --template: '\.data\b' }, exposed: true }
      - { command: config view, with: --raw|--flatten, exposed: true }
      - { command: [create token, view-secret, sa|serviceaccounts get-token|new-token], exposed: true }
      - { command: whoami, with: -t|--show-token, exposed: true }
    examples:
      match:
        - kubectl get secret db -o yaml
        - kubectl get secret/db -o jsonpath='{.data.password}' | base64 -d
        - kubectl get secret db --template '{{.data.password}}'
        - kubectl config view --raw
        - kubectl create token builder
        - oc whoami -t
      pass: [kubectl get secrets -A, kubectl get secret db -o name, kubectl describe secret db, kubectl config view,
        kubectl get externalsecrets -o yaml, kubectl get secret db -o yaml | kubectl apply -n test -f -]

  - id: kubernetes.uninstall-release
    risk: high
    reason: Removes a release and everything that it installed, often including volumes and custom resources.
    safer: Preview with `--dry-run`, or return to an earlier revision with `helm rollback`.
    program: [helm, helmfile, helmwave, timoni, kapp, werf, tk, kpt, kluctl, skaffold, tilt, devspace, okteto, ko, zarf,
      garden]
    when:
      command: [uninstall|un|del|delete|destroy|dismiss|purge|prune|down, live destroy,
        bundle|namespace|ns|app-group delete, pipeline|preview|stack destroy, s3 delete, gcs rm|remove,
        package remove, cleanup namespace|environment|env|deploy]
    unless: { with: -h }
    examples:
      match: [helm uninstall shop, helm -n db del postgres, helmfile -e prod destroy, kapp delete -a shop,
        skaffold delete]
      pass: [helm upgrade --install shop ./chart, helm repo remove old, helm plugin uninstall diff, helm status delete,
        helm uninstall shop --dry-run, helmfile apply, helm rollback shop 3]

  - id: kubernetes.force-release
    risk: high
    reason: Replaces the live objects of a release instead of patching them, dropping what the chart does not list.
    safer: Upgrade without forcing.
    program: helm
    when: { command: upgrade|rollback, with: --force|--force-replace }
    examples:
      match: [helm upgrade shop ./chart --force]
      pass: [helm repo add charts https://example.com --force-update]

  - id: kubernetes.delete-managed
    risk: high
    reason: Deletes an application, workflow or add-on, and its controller then removes what it deployed.
    safer: Suspend it, or delete without cascading.
    program: [argocd, argo, flux, kn, tkn, istioctl, linkerd, cilium, virtctl, vela, dapr, kargo, rancher, fission,
      faas-cli, cmctl, kubeless, longhornctl, kbcli, operator-sdk, consul-k8s, subctl, karmadactl, kubefirst, knctl]
    when:
      - command: [delete|uninstall|remove|rm|cleanup|terminate|deinit|unjoin, "* delete|del|rm|remove|uninstall|destroy|delete-*"]
      - { command: app sync, with: --prune|--force|--replace }
    unless:
      - with: -h
      - command: get|describe|logs|list|create|submit|reconcile|suspend|resume|context|ctx|config
    examples:
      match: [argocd app delete shop, argocd cluster rm prod, flux delete kustomization apps, flux uninstall,
        istioctl uninstall --purge, argocd app sync shop --prune, kn service delete web, argo delete --all]
      pass: [argocd app sync shop, argocd app get delete, flux get kustomizations, argo logs delete,
        flux suspend hr shop]

  - id: kubernetes.delete-cluster
    risk: high
    reason: Deletes or resets a cluster or its nodes, with their workloads and volumes.
    safer: Stop the cluster instead, or back up its state first.
    program: [kind, k3d, minikube, microk8s, kubeadm, k0sctl, rke, kubeone, clusterctl, vcluster, ctlptl, rosa, eksctl,
      openshift-install, kwokctl, sealos, hetzner-k3s, omnictl, talosctl, tanzu]
    when:
      command: [delete|destroy|reset|remove|remove-node|leave|drain|wipe,
        cluster|clusters|node|nodes|registry|registries|reg delete|del|rm|destroy,
        platform destroy, management-cluster delete, anywhere delete, etcd remove-member|leave, etcd snapshot-restore]
    unless: { with: -h }
    examples:
      match: [kind delete cluster, k3d cluster rm dev, minikube delete --all, kubeadm reset -f, microk8s reset,
        eksctl delete cluster --name prod, talosctl -n 10.0.0.2 reset, openshift-install destroy cluster]
      pass: [kind create cluster --name delete, minikube stop, minikube image rm app, eksctl get cluster,
        talosctl health]

  - id: kubernetes.delete-kops-resource
    risk: high
    reason: Deletes a cluster, or replaces its machines.
    safer: Leave out `--yes` to see the plan.
    program: kops
    when: [{ command: delete|rolling-update, with: -y|--yes }, { command: delete secret|sshpublickey }]
    examples:
      match: [kops delete cluster prod.example.com --yes, kops delete secret admin]
      pass: [kops delete cluster prod.example.com, kops update cluster --yes]

  - id: kubernetes.uninstall-node
    risk: high
    reason: Removes the Kubernetes distribution from this machine, with the cluster's state and local volumes.
    safer: Stop its service instead.
    program: [k3s-uninstall.sh, k3s-agent-uninstall.sh, rke2-uninstall.sh, rke2-agent-uninstall.sh]
    examples:
      match: [/usr/local/bin/k3s-uninstall.sh]
      pass: [ls /usr/local/bin/k3s-uninstall.sh]

  - id: kubernetes.stop-nomad-job
    risk: high
    reason: Stops a Nomad job, empties a node, or deletes stored volumes, variables or policies.
    safer: Use `nomad job restart`, or save the job with `nomad job inspect` first.
    program: [nomad, nomad-pack]
    when:
      - command: [stop|destroy, job stop, var purge, volume delete|deregister, volume snapshot delete,
          namespace|quota|sentinel|service delete, acl * delete, node pool delete, operator snapshot restore,
          operator raft remove-peer]
      - { command: node drain, with: -enable }
    examples:
      match: [nomad job stop -purge shop, nomad var purge app/db, nomad node drain -enable -self]
      pass: [nomad job status stop, nomad job run shop.hcl, nomad node drain -disable -self]

  - id: kubernetes.delete-consul-data
    risk: high
    reason: Deletes or overwrites keys, configuration or members of a Consul cluster.
    safer: Run `consul snapshot save` first.
    program: consul
    when:
      command: [kv|config|intention|namespace|partition|peering delete, acl * delete, snapshot restore,
        services deregister, leave|force-leave, operator raft remove-peer]
    examples:
      match: [consul kv delete -recurse app/, consul snapshot restore old.snap]
      pass: [consul kv get delete, consul snapshot save now.snap]

  - id: kubernetes.print-admin-credentials
    risk: high
    harm: none
    reason: Prints credentials that give full control of a cluster.
    safer: Redirect the output to a file.
    program: [argocd, kubeadm, microk8s, doctl]
    when:
      command: [admin initial-password, account generate-token, kubeconfig admin|user, config,
        kubernetes|k8s|k cluster|c kubeconfig|cfg show]
      maxOperands: 1
      exposed: true
    unless: { command: "config *" }
    examples:
      match: [argocd admin initial-password, microk8s config, doctl kubernetes cluster kubeconfig show prod]
      pass: [kubeadm config images list, microk8s config > kubeconfig.tmp]

  - id: kubernetes.reset-membership
    risk: high
    reason: Makes one member forget the rest of its cluster, and whatever only they had recorded.
    safer: Take a snapshot of the cluster's state first.
    program: [k3s, rke2, etcd, docker]
    when: { with: --cluster-reset|--force-new-cluster }
    examples:
      match: [k3s server --cluster-reset, etcd --force-new-cluster, docker swarm init --force-new-cluster]
      pass: [k3s server, docker swarm init]
